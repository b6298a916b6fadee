title: {de: Umfang, en: Perimeter, pt: Perímetro}
subject: math
concepts: [perimeter]
grades: [2, 10]
codes: [3.MD.D.8, 4.MD.A.3, BY-GYM-M5-4.2-3, ENG-Y3-ME-2, ENG-Y4-ME-2, ENG-Y5-ME-3, ENG-KS3-G-1, ENG-KS3-G-2, EF04MA20]
---
notched: {de: Alle Winkel der Figur sind rechte Winkel. Berechne ihren Umfang., en: All the corners are square corners. Find the perimeter., en-GB: All the sides meet at right angles. Work out the perimeter., pt: Os lados da figura formam ângulos retos. Calcule o perímetro.}
missing: {de: "Rechteck mit dem Umfang {around} und der Länge {a}", en: "A rectangle with a perimeter of {around} and a length of {a}", pt: "Retângulo com perímetro de {around} e comprimento de {a}"}
borders:
  garden:
    text: {de: "Ein rechteckiger Garten ist {a} lang und {b} breit. Er bekommt rundherum einen Zaun.", en: "A rectangular garden is {a} long and {b} wide. A fence goes all the way around it.", pt: "Uma horta retangular tem {a} de comprimento e {b} de largura. Ela será toda cercada."}
    ask: {de: "Wie lang ist der Zaun?", en: "How long is the fence?", pt: "Qual será o comprimento da cerca?"}
    answer: {de: "Der Zaun ist {answer} lang.", en: "The fence is {answer} long.", pt: "A cerca terá {answer}."}
  court:
    text: {de: "Ein rechteckiges Spielfeld ist {a} lang und {b} breit. {who} läuft einmal am Rand entlang um das Feld.", en: "A rectangular playground is {a} long and {b} wide. {who} walks once around its edge.", pt: "Um pátio retangular tem {a} de comprimento e {b} de largura. {who} dá uma volta pela borda."}
    ask: {de: "Wie weit läuft {who:er|sie}?", en: "How far does {who:he|she} walk?", pt: "Que distância {who:ele|ela} percorre?"}
    answer: {de: "{who} läuft {answer} weit.", en: "{who} walks {answer}.", pt: "{who} percorre {answer}."}
wire:
  text: {de: "{who} biegt einen Draht zu einem Rechteck mit den Seiten {a} und {b}. Dann biegt {who:er|sie} denselben Draht zu einem Quadrat.", en: "{who} bends a wire into a rectangle with sides of {a} and {b}. Then {who:he|she} bends the same wire into a square.", pt: "{who} dobra um arame e forma um retângulo com lados de {a} e {b}. Depois, forma um quadrado com o mesmo arame."}
  ask: {de: "Wie lang ist eine Seite des Quadrats?", en: "How long is one side of the square?", pt: "Quanto mede o lado do quadrado?"}
  answer: {de: "Eine Seite des Quadrats ist {answer} lang.", en: "One side of the square measures {answer}.", pt: "O lado do quadrado mede {answer}."}
mistakes:
  one_side: {de: Eine Seite wird vergessen., en: One side is forgotten., pt: Um lado é esquecido.}
  as_square: {de: Es wird wie beim Quadrat gerechnet., en: The rectangle is treated as a square., pt: O retângulo é tratado como um quadrado.}
