# By country code; levels are US grades. Each kind of number has two levels: where pupils first meet it,
# and from where any task may use it. `largest` is the usual range at each level that has one.
countries:
  de: {negatives: [5, 7], fractions: [3, 6], decimals: [3, 6], largest: {1: 20, 2: 100, 3: 1000, 4: 1000000}}
  us: {negatives: [6, 7], fractions: [3, 4], decimals: [4, 5], largest: {0: 100, 1: 120, 2: 1000, 3: 10000, 4: 1000000}}
  uk: {negatives: [3, 6], fractions: [1, 3], decimals: [3, 4], largest: {0: 100, 1: 100, 2: 1000, 3: 10000, 4: 1000000, 5: 10000000}}
  br: {negatives: [7, 7], fractions: [4, 5], decimals: [4, 5], largest: {1: 100, 2: 1000, 3: 10000, 4: 100000, 5: 1000000}}
# By country, region and school code, where a curriculum runs ahead of its country.
schools:
  de-by-gym: {negatives: [5, 5]}
  de-by-rs: {negatives: [5, 6]}
