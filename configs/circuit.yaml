# The four shapes, summed by a circuit of ordinary parts. The values are ours
extends: demo
data: {count: 60}
retina: {exponent: 0.7, threshold: 0.38}      # a cadmium-sulphide cell's curve, switching at a quarter of full light
memory: {travel: 16, step_seconds: 0.4}
circuit:
  enabled: true
  potentiometer: 10000                # ohms
  resistor: 100000
  tolerance: 0.05
  off_centre: 0.1                     # volts
  offset: 0.005
training: {epochs: 10}
