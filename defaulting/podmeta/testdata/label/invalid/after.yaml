-v1.2.3+k3s1.: v1.2.3-k3s1-597a13bd6a59927a
a-name-that-is-one-character-longer-than-a-label-value-may-be-64: a-name-that-is-one-character-longer-than-a-lab-bfeaaf7dae086619
a-name-that-is-one-character-longer-than-a-label-value-may-be-65: a-name-that-is-one-character-longer-than-a-lab-dfe5f405f089ffff
ml/train: ml-train-0e9b339c41c3db8d
ml:train: ml-train-d28a721914f67c37
訓練: 2504f9b082036f20
