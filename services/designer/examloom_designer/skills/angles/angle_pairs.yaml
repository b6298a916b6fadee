title: {de: Winkel an einem Scheitel, en: Angles at a point, pt: Ângulos com vértice comum}
subject: math
concepts: [angle_relationships]
grades: [4, 10]
codes: [4.MD.C.7, 7.G.B.5, EF07MA23, BY-GYM-M7-2.2-1, BY-GYM-M7-2.2-4, ENG-Y5-PS-4, ENG-Y6-PS-5, ENG-KS3-G-10]
---
equal:
  de: Winkel mit gleichem Namen sind gleich groß.
  en: Angles with the same letter are equal.
  pt: Ângulos com a mesma letra têm a mesma medida.
lines:
  de: Die Geraden schneiden sich in einem Punkt.
  en: The straight lines cross at one point.
  pt: As retas se cruzam em um ponto.
which_pair:
  de: Was gilt für die Winkel {first} und {second}?
  en: What kind of pair do angles {first} and {second} form?
  pt: Como se chamam os ângulos {first} e {second}?
pairs:
  vertical: {de: Sie sind Scheitelwinkel., en: vertical angles, en-GB: vertically opposite angles, pt: opostos pelo vértice}
  adjacent: {de: Sie sind Nebenwinkel., en: supplementary angles, en-GB: angles on a straight line, pt: suplementares}
  complementary: {de: Sie bilden einen rechten Winkel., en: complementary angles, en-GB: angles in a right angle, pt: complementares}
explained:
  vertical:
    de: Sie liegen sich an einer Geradenkreuzung gegenüber.
    en: They lie opposite each other where two lines cross.
    pt: Os lados de um são os prolongamentos dos lados do outro.
  adjacent: {de: Zusammen bilden sie einen gestreckten Winkel., en: Together they make a straight line., pt: "Juntos, formam um ângulo raso."}
  complementary: {de: Zusammen messen sie 90°., en: Together they make 90°., pt: "Juntos, medem 90°."}
riddle:
  de: Ein Winkel ist um {more} größer als sein Nebenwinkel. Berechne beide Winkel. Nenne den kleineren zuerst.
  en: Two angles together make a straight line. One is {more} larger than the other. Find both angles, the smaller one first.
  pt: Dois ângulos são suplementares. Um mede {more} a mais que o outro. Calcule os dois, começando pelo menor.
turns:
  door:
    text:
      de: Eine Tür lässt sich um {whole} öffnen. Sie wird erst um {first} geöffnet, dann um weitere {second}. Um wie viel Grad lässt sie sich noch öffnen?
      en: A door can open {whole} in all. It is opened {first}, and then another {second}. How many more degrees can it open?
      pt: Uma porta abre até {whole}. Ela é aberta {first} e depois mais {second}. Quantos graus ela ainda pode abrir?
    answer: {de: "Sie lässt sich noch um {answer} öffnen.", en: "It can open another {answer}.", pt: "Ela ainda pode abrir {answer}."}
  crane:
    text:
      de: Ein Kran soll sich um {whole} drehen. Er dreht sich erst um {first} und dann um {second} weiter. Wie viel Grad fehlen noch?
      en: A crane must turn {whole}. It turns {first}, and then {second} more. How many degrees are left to turn?
      pt: Um guindaste precisa girar {whole}. Ele gira {first} e depois mais {second}. Quantos graus ainda faltam?
    answer: {de: "Es fehlen noch {answer}.", en: "It must still turn {answer}.", pt: "Ainda faltam {answer}."}
  sprinkler:
    text:
      de: Ein Rasensprenger schwenkt um {whole}. Davon entfallen {first} auf ein Beet und {second} auf eine Hecke. Wie viel Grad bleiben für den Rasen?
      en: A sprinkler turns through {whole}. It waters flowers for {first} and a hedge for {second}. How many degrees are left for the lawn?
      pt: Um irrigador gira {whole}. Ele molha a horta em {first} e as flores em {second}. Quantos graus sobram para o gramado?
    answer: {de: "Für den Rasen bleiben {answer}.", en: "That leaves {answer} for the lawn.", pt: "Sobram {answer} para o gramado."}
mistakes:
  hundred:
    de: Für einen rechten Winkel wird mit 100° statt mit 90° gerechnet.
    en: A right angle is counted as 100° instead of 90°.
    pt: O ângulo reto é contado como 100° em vez de 90°.
  not_shared:
    de: Der Rest wird nicht auf die gleich großen Winkel verteilt.
    en: What is left is not shared among the equal angles.
    pt: O que sobra não é repartido entre os ângulos iguais.
  other_pair: {de: Die Winkelpaare werden verwechselt., en: The names of the pairs are mixed up., pt: Os nomes dos pares são confundidos.}
