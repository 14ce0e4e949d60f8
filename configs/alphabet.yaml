# 26 letters in a fixed position, spelled by five R-units: about the real machine's limit
data:
  figures: [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z]
  count: 1
  test: 0
plugboard: {scheme: random, excitatory: 10, inhibitory: 10, fan_out: 40}
association: {units: 512, threshold: 1}
memory: {travel: 16}
response: {layout: source-sets}
training: {epochs: 200}
