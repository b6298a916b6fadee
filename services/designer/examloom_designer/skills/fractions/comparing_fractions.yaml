title: {de: Brüche vergleichen, en: Comparing fractions, pt: Comparação de frações}
subject: math
concepts: [compare_fractions]
grades: [2, 8]
codes: [3.NF.A.3d, 4.NF.A.2, EF05MA05, EF06MA07, EF07MA08, ENG-Y3-FR-6, ENG-Y5-FR-1, ENG-Y6-FR-2, ENG-KS3-N-2, BY-GYM-M6-1.1-2]
---
same_parts: {de: "Die Teile sind gleich groß; ihre Anzahl entscheidet.", en: "The parts are the same size, so count them.", pt: "As partes têm o mesmo tamanho; basta contá-las."}
smaller_parts: {de: "Je größer der Nenner, desto kleiner die Teile.", en: "The larger the denominator, the smaller the parts.", pt: "Quanto maior o denominador, menores as partes."}
largest_fitting:
  de: Welche ist die größte natürliche Zahl, die in das Kästchen passt?
  en: What is the largest whole number that can go in the box?
  pt: Qual é o maior número natural que pode ocupar o quadradinho?
between:
  de: "Finde einen Bruch, der zwischen {low} und {high} liegt. Zeige, dass er passt."
  en: "Find a fraction that lies between {low} and {high}. Show that it does."
  pt: "Encontre uma fração que fique entre {low} e {high}. Mostre que ela serve."
third: {all: "{third}"}
three:
  de: "Drei Kinder lesen das gleiche Buch. {first} hat {a} gelesen, {second} {b} und {third} {c}. Wer ist am weitesten? Begründe."
  en: "Three children read the same book. {first} has read {a} of it. {second} has read {b}. {third} has read {c}. Who has read the most? Show how you know."
  pt: "Três crianças leem o mesmo livro. {first} leu {a} dele. {second} leu {b}. {third} leu {c}. Quem leu mais? Justifique."
contests:
  book:
    de: "{first} und {second} lesen das gleiche Buch. {first} hat {a} davon gelesen, {second} {b}. Wer hat mehr gelesen?"
    en: "{first} and {second} read the same book. {first} has read {a} of it. {second} has read {b}. Who has read more?"
    pt: "{first} e {second} leem o mesmo livro. {first} leu {a} dele. {second} leu {b}. Quem leu mais?"
  track:
    de: "{first} und {second} laufen dieselbe Strecke. {first} hat {a} geschafft, {second} {b}. Wer liegt vorn?"
    en: "{first} and {second} run the same race. {first} has run {a} of the way. {second} has run {b}. Who is ahead?"
    pt: "{first} e {second} correm o mesmo percurso. {first} já fez {a} dele. {second} fez {b}. Quem está na frente?"
  bottle:
    de: "{first} und {second} haben gleich große, volle Flaschen. {first} trinkt {a} des Inhalts, {second} {b}. Wer trinkt mehr?"
    en: "{first} and {second} each have a full bottle of the same size. {first} drinks {a} of a bottle. {second} drinks {b}. Who drinks more?"
    pt: "{first} e {second} têm garrafas iguais e cheias. {first} bebe {a} da sua. {second} bebe {b}. Quem bebe mais?"
fewer_parts:
  de: Je weniger Teile das Ganze hat, desto größer ist jedes.
  en: The fewer parts a whole has, the larger each one is.
  pt: Quanto menos partes tem o inteiro, maior é cada uma.
mistakes:
  fewer_is_more: {de: Die Regel für Nenner wird auf die Zähler übertragen., en: The rule for denominators is used on the numerators., pt: A regra dos denominadores é aplicada aos numeradores.}
  larger_numbers:
    de: Die Zahlen im Bruch werden verglichen, nicht die Größe der Anteile.
    en: The numbers in the fractions are compared, not the sizes of the fractions.
    pt: Comparam-se os números da fração, e não o seu valor.
