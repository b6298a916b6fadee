title: {de: Winkel an Parallelen, en: Angles at parallel lines, pt: Paralelas cortadas por transversal}
subject: math
concepts: [parallel_line_angles]
grades: [6, 12]
codes: [8.G.A.5, HSG-CO.C.9, EF07MA23, EF09MA10, BY-GYM-M7-2.2-1, BY-GYM-M7-2.2-4, ENG-KS3-G-11]
---
parallel:
  de: Die Geraden {upper} und {lower} sind parallel.
  en: Lines {upper} and {lower} are parallel.
  pt: As retas {upper} e {lower} são paralelas.
which_pair:
  de: Welches Winkelpaar bilden {first} und {second}?
  en: What kind of pair do angles {first} and {second} form?
  pt: Como se chamam os ângulos {first} e {second}?
pairs:
  corresponding: {de: Stufenwinkel, en: corresponding angles, pt: correspondentes}
  alternate: {de: Wechselwinkel, en: alternate angles, pt: alternos}
  vertical: {de: Scheitelwinkel, en: vertical angles, en-GB: vertically opposite angles, pt: opostos pelo vértice}
  adjacent: {de: Nebenwinkel, en: a linear pair, en-GB: angles on a straight line, pt: adjacentes suplementares}
explained:
  corresponding:
    de: Sie haben an beiden Kreuzungen dieselbe Lage.
    en: They are in the same position at both crossings.
    pt: Eles ocupam a mesma posição nos dois cruzamentos.
  alternate:
    de: Sie liegen an verschiedenen Kreuzungen und öffnen sich in entgegengesetzte Richtungen.
    en: They are at different crossings and open in opposite directions.
    pt: Eles estão em cruzamentos diferentes e se abrem em sentidos opostos.
  vertical:
    de: Sie liegen sich an derselben Kreuzung gegenüber.
    en: They lie opposite each other at the same crossing.
    pt: Eles estão frente a frente no mesmo cruzamento.
  adjacent:
    de: Sie liegen an derselben Kreuzung nebeneinander.
    en: They lie side by side at the same crossing.
    pt: Eles estão lado a lado no mesmo cruzamento.
third_parallel:
  de: Eine weitere Parallele durch $S$ teilt den Winkel in {lower} (unten) und {upper} (oben).
  en: A third parallel through $S$ splits the angle into {lower} (below) and {upper} (above).
  pt: Uma terceira paralela, por $S$, divide o ângulo em {lower} (abaixo) e {upper} (acima).
compare: {de: "Stufenwinkel vergleichen:", en: "Compare the corresponding angles:", pt: "Compare os ângulos correspondentes:"}
converse:
  de: "Sie sind {holds:gleich groß|verschieden}, also sind die Geraden {holds:parallel|nicht parallel}."
  en: "They are {holds:equal|not equal}, so the lines are {holds:parallel|not parallel}."
  pt: "Eles {holds:são|não são} congruentes, logo as retas {holds:são|não são} paralelas."
mistakes:
  other_pair: {de: Die Winkelpaare werden verwechselt., en: The names of the pairs are mixed up., pt: Os nomes dos pares são confundidos.}
  full_turn: {de: Es wird zu 360° ergänzt., en: The angle is subtracted from 360°., pt: Subtrai-se o ângulo de 360°.}
