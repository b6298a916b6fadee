title: {de: Winkel messen und zeichnen, en: Measuring and drawing angles, pt: Medindo e traçando ângulos}
subject: math
concepts: [measure_angles]
grades: [4, 8]
codes: [4.MD.C.5a, 4.MD.C.5b, 4.MD.C.6, 4.G.A.1, EF06MA25, EF06MA26, EF06MA27, BY-GYM-M5-2-4, ENG-Y5-PS-2, ENG-Y5-PS-3,
  ENG-Y6-PS-1, ENG-KS3-G-3]
---
measure:
  de: "Miss {parts:den|jeweils den} Winkel {wanted} mit dem Geodreieck."
  en: "Measure {parts:angle|each angle} {wanted} with a protractor."
  pt: "Meça {parts:o|cada} ângulo {wanted} com o transferidor."
read_off:
  de: "Die Skala, die am Schenkel bei null beginnt, zeigt {answer}."
  en: "The scale that starts at zero on one arm shows {answer}."
  pt: "A escala que começa em zero sobre um dos lados marca {answer}."
measure_inner: {de: "Der nicht markierte Winkel misst {inner}.", en: "The unmarked angle measures {inner}.", pt: "O ângulo não marcado mede {inner}."}
kind_first:
  de: "Der Winkel ist {acute:spitz, also kleiner|stumpf, also größer} als ein rechter Winkel."
  en: "The angle is {acute:acute, so it is smaller|obtuse, so it is larger} than a right angle."
  pt: "O ângulo é {acute:agudo, portanto menor|obtuso, portanto maior} que um ângulo reto."
scales:
  de: Von den beiden Skalen passt dazu nur eine.
  en: Only one of the protractor’s two scales fits this.
  pt: Só uma das duas escalas do transferidor combina com isso.
estimate:
  de: "Schätze, ohne zu messen: Wie groß ist der Winkel {wanted}?"
  en: "Estimate without measuring. How large is angle {wanted}?"
  pt: "Estime sem medir. Qual é a medida do ângulo {wanted}?"
sort: {de: Welche Winkelart ist es? Kreuze an., en: What kind of angle is it? Mark one box in each row., en-GB: What kind of angle is it? Tick one box in each row., pt: Classifique cada ângulo.}
kinds:
  acute: {de: spitz, en: acute, pt: agudo}
  right: {de: rechter Winkel, en: right, pt: reto}
  obtuse: {de: stumpf, en: obtuse, pt: obtuso}
  reflex: {de: überstumpf, en: reflex, pt: maior que o raso}
draw:
  ask:
    de: Zeichne einen Winkel von {opening} mit dem Scheitel $S$. Ein Schenkel ist vorgegeben. Markiere den Winkel mit einem Bogen.
    en: Draw an angle of {opening} with its vertex at $S$. One side is given. Mark the angle with an arc.
    pt: Trace um ângulo de {opening} com vértice em $S$. Um dos lados já está desenhado. Marque o ângulo com um arco.
  rest: {de: "Zum Vollwinkel fehlen {inner}.", en: "The rest of the full turn is {inner}.", pt: "Faltam {inner} para a volta completa."}
  1: {de: Geodreieck am Scheitel und am Schenkel anlegen., en: Line the protractor up with the vertex and the given side., pt: Alinhe o transferidor com o vértice e o lado dado.}
  2: {de: Zweiten Schenkel und Bogen zeichnen., en: Draw the second side and the arc., pt: Trace o segundo lado e o arco.}
clock:
  de: Wie groß ist der kleinere Winkel zwischen den Zeigern? Rechne, ohne zu messen.
  en: How large is the smaller angle between the hands of the clock? Do not measure.
  pt: Quanto mede o menor ângulo entre os ponteiros? Calcule sem medir.
per_hour: {de: "Von einer Zahl zur nächsten:", en: "From one number to the next:", pt: "De um número ao seguinte:"}
wheels:
  cake:
    de: Eine runde Torte wird von der Mitte aus in {count} gleiche Stücke geteilt. {taken} Stücke werden gegessen. Welchen Winkel bilden die übrigen Stücke zusammen?
    en: A round cake is cut from the middle into {count} equal slices. Then {taken} slices are eaten. What angle do the remaining slices make together?
    pt: Um bolo redondo é cortado, a partir do centro, em {count} fatias iguais. Depois, {taken} fatias são comidas. Que ângulo as fatias restantes formam juntas?
  wheel:
    de: Ein Glücksrad hat {count} gleich große Felder. {taken} davon sind rot, die anderen blau. Welchen Winkel nehmen die blauen Felder zusammen ein?
    en: A spinner has {count} equal sections. Of these, {taken} are red and the rest are blue. What angle do the blue sections cover together?
    pt: Uma roleta tem {count} partes iguais. Delas, {taken} são vermelhas e as outras são azuis. Que ângulo as partes azuis ocupam juntas?
  ride:
    de: Ein Riesenrad hat {count} Gondeln in gleichen Abständen. Es hat sich um {taken} Plätze weitergedreht. Wie viel Grad fehlen noch zu einer vollen Runde?
    en: A big wheel has {count} evenly spaced cars. It has moved on by {taken} places. How many more degrees must it turn to finish one full turn?
    pt: Uma roda-gigante tem {count} cabines igualmente espaçadas. Ela já avançou {taken} posições. Quantos graus faltam para completar uma volta?
mistakes:
  other_scale: {de: Es wird auf der falschen Skala oder Seite abgelesen., en: The wrong scale or side is read., pt: Lê-se a escala ou o lado errado.}
  guessed: {de: Der Winkel wird nicht mit einem rechten Winkel verglichen., en: The angle is not compared with a right angle., pt: O ângulo não é comparado com um ângulo reto.}
