# The report of 1957: its worked example, sum by sum, and its Table I
title: The worked example and Table I
kind: proposal
standing: >-
  Rosenblatt, Cornell Aeronautical Laboratory report 85-460-1, 1957, read in a scan: Appendix II (pages 25 to 29),
  Table I (page 18) and equation 5 (page 22). It is a proposal, and not the machine as built.
assumed: >-
  The example runs on one lamp's two halves: R1 is the 0 half, and R2 the 1 half. The report gives no retina, so each
  A-unit has one cord from a cell of its own. Figure 6 lacks the sixth row of S4, which we take from Figure 7, so those
  eight values are no test. Table I gives Z, the lead in standard deviations, after Ns stimuli for each of two responses with NA A-units each.
  Its equation is checked to the last printed digit. Then its rows for 100 and 1,000 stimuli are run on the model of figure-9, with 8+8 wires on
  a million cells lit by the toss of a coin. The larger mean wins. A machine agrees within 3 points.
experiment: letters
task: random
set: {response.layout: halves, reinforcement.mode: forced, reinforcement.rule: reward,
      plugboard.excitatory: 8, plugboard.inhibitory: 8}
given: {responses: 2, retinas: 2500}
measure: example-sum
cases:
  # Appendix II. Training (a) forces S1 to S3 to R1, and the others to R2. Training (b) is the reverse.
  - {name: (a) sum of R1 for S1, given: {training: 1, stimulus: 1, response: 1}}
  - {name: (a) sum of R2 for S1, given: {training: 1, stimulus: 1, response: 2}}
  - {name: (a) sum of R1 for S2, given: {training: 1, stimulus: 2, response: 1}}
  - {name: (a) sum of R2 for S2, given: {training: 1, stimulus: 2, response: 2}}
  - {name: (a) sum of R1 for S3, given: {training: 1, stimulus: 3, response: 1}}
  - {name: (a) sum of R2 for S3, given: {training: 1, stimulus: 3, response: 2}}
  - {name: (a) sum of R1 for S4, given: {training: 1, stimulus: 4, response: 1}}
  - {name: (a) sum of R2 for S4, given: {training: 1, stimulus: 4, response: 2}}
  - {name: (a) sum of R1 for S5, given: {training: 1, stimulus: 5, response: 1}}
  - {name: (a) sum of R2 for S5, given: {training: 1, stimulus: 5, response: 2}}
  - {name: (a) sum of R1 for S6, given: {training: 1, stimulus: 6, response: 1}}
  - {name: (a) sum of R2 for S6, given: {training: 1, stimulus: 6, response: 2}}
  - {name: (a) values as printed, measure: example-values, given: {training: 1}}
  - {name: (a) right responses, measure: example-right, given: {training: 1}}
  - {name: (b) sum of R1 for S1, given: {training: 2, stimulus: 1, response: 1}}
  - {name: (b) sum of R2 for S1, given: {training: 2, stimulus: 1, response: 2}}
  - {name: (b) sum of R1 for S2, given: {training: 2, stimulus: 2, response: 1}}
  - {name: (b) sum of R2 for S2, given: {training: 2, stimulus: 2, response: 2}}
  - {name: (b) sum of R1 for S3, given: {training: 2, stimulus: 3, response: 1}}
  - {name: (b) sum of R2 for S3, given: {training: 2, stimulus: 3, response: 2}}
  - {name: (b) sum of R1 for S4, given: {training: 2, stimulus: 4, response: 1}}
  - {name: (b) sum of R2 for S4, given: {training: 2, stimulus: 4, response: 2}}
  - {name: (b) sum of R1 for S5, given: {training: 2, stimulus: 5, response: 1}}
  - {name: (b) sum of R2 for S5, given: {training: 2, stimulus: 5, response: 2}}
  - {name: (b) sum of R1 for S6, given: {training: 2, stimulus: 6, response: 1}}
  - {name: (b) sum of R2 for S6, given: {training: 2, stimulus: 6, response: 2}}
  - {name: (b) values as printed, measure: example-values, given: {training: 2}}
  - {name: (b) right responses, measure: example-right, given: {training: 2}}
  # Table I, by its own equation.
  - {name: Z for Pa 0.1 NA 100 Ns 10, measure: z-formula, given: {pa: 0.1, units: 100, stimuli: 10}}
  - {name: Z for Pa 0.1 NA 100 Ns 100, measure: z-formula, given: {pa: 0.1, units: 100, stimuli: 100}}
  - {name: Z for Pa 0.1 NA 100 Ns 1000, measure: z-formula, given: {pa: 0.1, units: 100, stimuli: 1000}}
  - {name: Z for Pa 0.1 NA 100 Ns 10000, measure: z-formula, given: {pa: 0.1, units: 100, stimuli: 10000}}
  - {name: Z for Pa 0.1 NA 100 Ns 100000, measure: z-formula, given: {pa: 0.1, units: 100, stimuli: 100000}}
  - {name: Z for Pa 0.1 NA 100 Ns 1000000, measure: z-formula, given: {pa: 0.1, units: 100, stimuli: 1000000}}
  - {name: Z for Pa 0.1 NA 200 Ns 10, measure: z-formula, given: {pa: 0.1, units: 200, stimuli: 10}}
  - {name: Z for Pa 0.1 NA 200 Ns 100, measure: z-formula, given: {pa: 0.1, units: 200, stimuli: 100}}
  - {name: Z for Pa 0.1 NA 200 Ns 1000, measure: z-formula, given: {pa: 0.1, units: 200, stimuli: 1000}}
  - {name: Z for Pa 0.1 NA 200 Ns 10000, measure: z-formula, given: {pa: 0.1, units: 200, stimuli: 10000}}
  - {name: Z for Pa 0.1 NA 200 Ns 100000, measure: z-formula, given: {pa: 0.1, units: 200, stimuli: 100000}}
  - {name: Z for Pa 0.1 NA 200 Ns 1000000, measure: z-formula, given: {pa: 0.1, units: 200, stimuli: 1000000}}
  - {name: Z for Pa 0.01 NA 1000 Ns 10, measure: z-formula, given: {pa: 0.01, units: 1000, stimuli: 10}}
  - {name: Z for Pa 0.01 NA 1000 Ns 100, measure: z-formula, given: {pa: 0.01, units: 1000, stimuli: 100}}
  - {name: Z for Pa 0.01 NA 1000 Ns 1000, measure: z-formula, given: {pa: 0.01, units: 1000, stimuli: 1000}}
  - {name: Z for Pa 0.01 NA 1000 Ns 10000, measure: z-formula, given: {pa: 0.01, units: 1000, stimuli: 10000}}
  - {name: Z for Pa 0.01 NA 1000 Ns 100000, measure: z-formula, given: {pa: 0.01, units: 1000, stimuli: 100000}}
  - {name: Z for Pa 0.01 NA 1000 Ns 1000000, measure: z-formula, given: {pa: 0.01, units: 1000, stimuli: 1000000}}
  - {name: Z for Pa 0.01 NA 2000 Ns 10, measure: z-formula, given: {pa: 0.01, units: 2000, stimuli: 10}}
  - {name: Z for Pa 0.01 NA 2000 Ns 100, measure: z-formula, given: {pa: 0.01, units: 2000, stimuli: 100}}
  - {name: Z for Pa 0.01 NA 2000 Ns 1000, measure: z-formula, given: {pa: 0.01, units: 2000, stimuli: 1000}}
  - {name: Z for Pa 0.01 NA 2000 Ns 10000, measure: z-formula, given: {pa: 0.01, units: 2000, stimuli: 10000}}
  - {name: Z for Pa 0.01 NA 2000 Ns 100000, measure: z-formula, given: {pa: 0.01, units: 2000, stimuli: 100000}}
  - {name: Z for Pa 0.01 NA 2000 Ns 1000000, measure: z-formula, given: {pa: 0.01, units: 2000, stimuli: 1000000}}
  # Table I's chance of a right response, beside a machine's and that of the 1958 theory.
  - {name: machine with Pa 0.1 NA 100 Ns 100, measure: train, given: {pa: 0.1, units: 100, stimuli: 100},
     set: {association.units: 200, response.compare: means}}
  - {name: 1958 formula for Pa 0.1 NA 100 Ns 100, measure: rote-formula, given: {pa: 0.1, units: 100, stimuli: 100}}
  - {name: machine with Pa 0.1 NA 100 Ns 1000, measure: train, given: {pa: 0.1, units: 100, stimuli: 1000},
     set: {association.units: 200, response.compare: means}}
  - {name: 1958 formula for Pa 0.1 NA 100 Ns 1000, measure: rote-formula, given: {pa: 0.1, units: 100, stimuli: 1000}}
  - {name: machine with Pa 0.1 NA 200 Ns 100, measure: train, given: {pa: 0.1, units: 200, stimuli: 100},
     set: {association.units: 400, response.compare: means}}
  - {name: 1958 formula for Pa 0.1 NA 200 Ns 100, measure: rote-formula, given: {pa: 0.1, units: 200, stimuli: 100}}
  - {name: machine with Pa 0.1 NA 200 Ns 1000, measure: train, given: {pa: 0.1, units: 200, stimuli: 1000},
     set: {association.units: 400, response.compare: means}}
  - {name: 1958 formula for Pa 0.1 NA 200 Ns 1000, measure: rote-formula, given: {pa: 0.1, units: 200, stimuli: 1000}}
  - {name: machine with Pa 0.01 NA 1000 Ns 100, measure: train, given: {pa: 0.01, units: 1000, stimuli: 100},
     set: {association.units: 2000, response.compare: means}}
  - {name: 1958 formula for Pa 0.01 NA 1000 Ns 100, measure: rote-formula, given: {pa: 0.01, units: 1000, stimuli: 100}}
  - {name: machine with Pa 0.01 NA 1000 Ns 1000, measure: train, given: {pa: 0.01, units: 1000, stimuli: 1000},
     set: {association.units: 2000, response.compare: means}}
  - {name: 1958 formula for Pa 0.01 NA 1000 Ns 1000, measure: rote-formula, given: {pa: 0.01, units: 1000, stimuli: 1000}}
  - {name: machine with Pa 0.01 NA 2000 Ns 100, measure: train, given: {pa: 0.01, units: 2000, stimuli: 100},
     set: {association.units: 4000, response.compare: means}}
  - {name: 1958 formula for Pa 0.01 NA 2000 Ns 100, measure: rote-formula, given: {pa: 0.01, units: 2000, stimuli: 100}}
  - {name: machine with Pa 0.01 NA 2000 Ns 1000, measure: train, given: {pa: 0.01, units: 2000, stimuli: 1000},
     set: {association.units: 4000, response.compare: means}}
  - {name: 1958 formula for Pa 0.01 NA 2000 Ns 1000, measure: rote-formula, given: {pa: 0.01, units: 2000, stimuli: 1000}}
standard_errors: 2
claims:
  - {published: "18", case: (a) sum of R1 for S1, least: 18, most: 18}
  - {published: "6", case: (a) sum of R2 for S1, least: 6, most: 6}
  - {published: "17", case: (a) sum of R1 for S2, least: 17, most: 17}
  - {published: "13", case: (a) sum of R2 for S2, least: 13, most: 13}
  - {published: "21", case: (a) sum of R1 for S3, least: 21, most: 21}
  - {published: "14", case: (a) sum of R2 for S3, least: 14, most: 14}
  - {published: "12", case: (a) sum of R1 for S4, least: 12, most: 12}
  - {published: "14", case: (a) sum of R2 for S4, least: 14, most: 14}
  - {published: "9", case: (a) sum of R1 for S5, least: 9, most: 9}
  - {published: "15", case: (a) sum of R2 for S5, least: 15, most: 15}
  - {published: "10", case: (a) sum of R1 for S6, least: 10, most: 10}
  - {published: "18", case: (a) sum of R2 for S6, least: 18, most: 18}
  - {published: The 64 values of Figure 7a, case: (a) values as printed, least: 64, most: 64}
  - {published: All 6 responses are right, case: (a) right responses, least: 6, most: 6}
  - {published: "10", case: (b) sum of R1 for S1, least: 10, most: 10}
  - {published: "15", case: (b) sum of R2 for S1, least: 15, most: 15}
  - {published: "11", case: (b) sum of R1 for S2, least: 11, most: 11}
  - {published: "19", case: (b) sum of R2 for S2, least: 19, most: 19}
  - {published: "10", case: (b) sum of R1 for S3, least: 10, most: 10}
  - {published: "18", case: (b) sum of R2 for S3, least: 18, most: 18}
  - {published: "14", case: (b) sum of R1 for S4, least: 14, most: 14}
  - {published: "10", case: (b) sum of R2 for S4, least: 10, most: 10}
  - {published: "14", case: (b) sum of R1 for S5, least: 14, most: 14}
  - {published: "13", case: (b) sum of R2 for S5, least: 13, most: 13}
  - {published: "14", case: (b) sum of R1 for S6, least: 14, most: 14}
  - {published: "10", case: (b) sum of R2 for S6, least: 10, most: 10}
  - {published: The 64 values of Figure 7b, case: (b) values as printed, least: 64, most: 64}
  - {published: All 6 responses are right, case: (b) right responses, least: 6, most: 6}
  # Each entry of Table I, to half of its last digit.
  - {published: "23.6", case: Z for Pa 0.1 NA 100 Ns 10, least: 23.55, most: 23.65}
  - {published: "7.45", case: Z for Pa 0.1 NA 100 Ns 100, least: 7.445, most: 7.455}
  - {published: "2.36", case: Z for Pa 0.1 NA 100 Ns 1000, least: 2.355, most: 2.365}
  - {published: "0.745", case: Z for Pa 0.1 NA 100 Ns 10000, least: 0.7445, most: 0.7455}
  - {published: "0.236", case: Z for Pa 0.1 NA 100 Ns 100000, least: 0.2355, most: 0.2365}
  - {published: "0.0745", case: Z for Pa 0.1 NA 100 Ns 1000000, least: 0.07445, most: 0.07455}
  - {published: "33.3", case: Z for Pa 0.1 NA 200 Ns 10, least: 33.25, most: 33.35}
  - {published: "10.5", case: Z for Pa 0.1 NA 200 Ns 100, least: 10.45, most: 10.55}
  - {published: "3.33", case: Z for Pa 0.1 NA 200 Ns 1000, least: 3.325, most: 3.335}
  - {published: "1.05", case: Z for Pa 0.1 NA 200 Ns 10000, least: 1.045, most: 1.055}
  - {published: "0.333", case: Z for Pa 0.1 NA 200 Ns 100000, least: 0.3325, most: 0.3335}
  - {published: "0.105", case: Z for Pa 0.1 NA 200 Ns 1000000, least: 0.1045, most: 0.1055}
  - {published: "707", case: Z for Pa 0.01 NA 1000 Ns 10, least: 706.5, most: 707.5}
  - {published: "223.7", case: Z for Pa 0.01 NA 1000 Ns 100, least: 223.65, most: 223.75}
  - {published: "70.7", case: Z for Pa 0.01 NA 1000 Ns 1000, least: 70.65, most: 70.75}
  - {published: "22.37", case: Z for Pa 0.01 NA 1000 Ns 10000, least: 22.365, most: 22.375}
  - {published: "7.07", case: Z for Pa 0.01 NA 1000 Ns 100000, least: 7.065, most: 7.075}
  - {published: "2.237", case: Z for Pa 0.01 NA 1000 Ns 1000000, least: 2.2365, most: 2.2375}
  - {published: "1000", case: Z for Pa 0.01 NA 2000 Ns 10, least: 999.5, most: 1000.5}
  - {published: "316", case: Z for Pa 0.01 NA 2000 Ns 100, least: 315.5, most: 316.5}
  - {published: "100", case: Z for Pa 0.01 NA 2000 Ns 1000, least: 99.5, most: 100.5}
  - {published: "31.6", case: Z for Pa 0.01 NA 2000 Ns 10000, least: 31.55, most: 31.65}
  - {published: "10.0", case: Z for Pa 0.01 NA 2000 Ns 100000, least: 9.95, most: 10.05}
  - {published: "3.16", case: Z for Pa 0.01 NA 2000 Ns 1000000, least: 3.155, most: 3.165}
  # The chance that each Z stands for, within 3 points.
  - {published: "100.0% right (Z = 7.45)", case: machine with Pa 0.1 NA 100 Ns 100, least: 0.97}
  - {published: "99.1% right (Z = 2.36)", case: machine with Pa 0.1 NA 100 Ns 1000, least: 0.961}
  - {published: "100.0% right (Z = 10.5)", case: machine with Pa 0.1 NA 200 Ns 100, least: 0.97}
  - {published: "100.0% right (Z = 3.33)", case: machine with Pa 0.1 NA 200 Ns 1000, least: 0.97}
  - {published: "100.0% right (Z = 223.7)", case: machine with Pa 0.01 NA 1000 Ns 100, least: 0.97}
  - {published: "100.0% right (Z = 70.7)", case: machine with Pa 0.01 NA 1000 Ns 1000, least: 0.97}
  - {published: "100.0% right (Z = 316)", case: machine with Pa 0.01 NA 2000 Ns 100, least: 0.97}
  - {published: "100.0% right (Z = 100)", case: machine with Pa 0.01 NA 2000 Ns 1000, least: 0.97}
remark: >-
  The example works as he says, and 21 of its 24 sums are as printed. The other three are each one too low in the print.
  One is a slip in adding, since his own Figure 7a gives 15. The other two come from one value in Figure 7b, in the fourth
  row and second column, which is 1 where Figure 6 gives 2. Table I follows from equation 5 for Pa 0.1. For Pa 0.01 it is
  0.5% low, as it would be with the term in Pa⁴ left out. But the equation promises far too much. It has Pa³ − Pa⁴ where
  the variance of a value has Pa − Pa², which makes Z too large by a factor of 1/Pa. The machines follow the theory of 1958.
