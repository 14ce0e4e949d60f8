# Two patches of light as the inputs of AND, OR or XOR
# Direct wiring learns AND and OR, but never XOR. Random A-units do:
#   mark1 train gates --set data.gate=xor --set plugboard.scheme=random
data: {source: gate, gate: and, test: 0}
plugboard: {scheme: direct, excitatory: 5, inhibitory: 5}
association: {units: 64, threshold: 1}    # used by random wiring only
memory: {travel: 64}
response: {layout: source-sets, bias: true}
training: {epochs: 300}
