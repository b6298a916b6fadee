# Schools set their own scales; these are presets. `bounds` are the lower bounds in percent of every mark
# but the last. `passing` counts the marks, from the best, that pass.
scales:
  german:
    countries: [de]
    marks: ["1", "2", "3", "4", "5", "6"]
    names: [sehr gut, gut, befriedigend, ausreichend, mangelhaft, ungenügend]
    passing: 4
  points:
    countries: [de]
    marks: ["15", "14", "13", "12", "11", "10", "9", "8", "7", "6", "5", "4", "3", "2", "1", "0"]
    names: [sehr gut, sehr gut, sehr gut, gut, gut, gut, befriedigend, befriedigend, befriedigend, ausreichend, ausreichend, ausreichend, mangelhaft, mangelhaft, mangelhaft, ungenügend]
    passing: 11
  letters:
    countries: [us]
    marks: [A, B, C, D, F]
    names: [Excellent, Good, Satisfactory, Passing, Failing]
    passing: 4
  nota:
    countries: [br]
    marks: ["10", "9", "8", "7", "6", "5", "4", "3", "2", "1", "0"]
    passing: 5
  # With no marks of its own, a scale names each band by its percentages.
  bands:
    countries: [uk, br]

presets:
  bayern: {scale: german, bounds: [85, 70, 55, 40, 20], aliases: [bavaria, by]}
  germany: {scale: german, bounds: [87, 73, 59, 45, 18], aliases: [deutschland, de, 1-6]}
  strict: {scale: german, bounds: [90, 80, 70, 60, 50], aliases: [streng]}
  oberstufe: {scale: points, bounds: [95, 90, 85, 80, 75, 70, 65, 60, 55, 50, 45, 40, 33, 27, 20], aliases: [15 points, 15 Punkte, 15-point, Notenpunkte, abitur]}
  usa: {scale: letters, bounds: [90, 80, 70, 60], aliases: [us, A-F, letters]}
  brazil: {scale: nota, bounds: [100, 90, 80, 70, 60, 50, 40, 30, 20, 10], aliases: [brasil, br, 0-10, brazil-6]}
  brazil-5: {scale: nota, bounds: [100, 90, 80, 70, 60, 50, 40, 30, 20, 10], passing: 6, aliases: [média 5]}
  brazil-7: {scale: nota, bounds: [100, 90, 80, 70, 60, 50, 40, 30, 20, 10], passing: 4, aliases: [média 7]}
  percent: {scale: bands, bounds: [80, 60, 40], names: [Greater depth, Secure, Developing, Emerging], aliases: [england, uk, percentage, bands]}

without: [none, "no", "off", keine, ohne, nenhuma, sem nota]
