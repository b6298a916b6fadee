title: {de: Achsensymmetrie, en: Line symmetry, pt: Simetria de reflexão}
subject: math
concepts: [line_symmetry]
grades: [1, 12]
codes: [4.G.A.3, HSG-CO.A.3, EF04MA19, EF07MA21, BY-GS-M12-2.3-2, BY-GS-M12-2.3-3, BY-GS-M34-2.3-2, BY-GS-M34-2.3-3, BY-GYM-M7-2.1-3,
  ENG-Y2-PS-1, ENG-Y4-PS-3, ENG-Y4-PS-4, ENG-KS3-G-5]
---
which: {de: "Welche Figuren sind achsensymmetrisch?", en: "Which shapes have a line of symmetry?", pt: "Quais figuras têm eixo de simetria?"}
fold: {de: Beim Falten an der Achse müssen beide Hälften genau aufeinanderliegen., en: "Folded along the line, the two halves must match exactly.", pt: "Ao dobrar no eixo, as duas partes devem coincidir."}
count:
  de: "Wie viele Symmetrieachsen hat {parts:die|jede} Figur?"
  en: "How many lines of symmetry does {parts:the|each} shape have?"
  pt: "Quantos eixos de simetria {parts:a|cada} figura tem?"
try_all: {de: "Prüfe senkrechte, waagrechte und schräge Linien.", en: "Try upright, level and slanted lines.", pt: "Teste retas verticais, horizontais e inclinadas."}
found: {de: "Symmetrieachsen: {count}", en: "Lines of symmetry: {count}", pt: "Eixos de simetria: {count}"}
has: {de: "Ich habe alle Symmetrieachsen gezählt und komme auf {claimed}.", en: "I counted all the lines of symmetry and got {claimed}.", pt: "Contei todos os eixos de simetria e achei {claimed}."}
is_axis: {de: Die gestrichelte Linie ist eine Symmetrieachse., en: The dashed line is a line of symmetry., pt: A linha tracejada é um eixo de simetria.}
halves: {de: "Hier ist das {holds:so|nicht so}.", en: "Here they {holds:do|do not}.", pt: "Aqui elas {holds:coincidem|não coincidem}."}
draw_axes: {de: Zeichne alle Symmetrieachsen ein., en: Draw every line of symmetry., pt: Trace todos os eixos de simetria.}
complete:
  ask: {de: Ergänze die Figur symmetrisch zur Achse., en: Finish the shape so that it is symmetric about the line., pt: Complete a figura para que fique simétrica em relação ao eixo.}
  1: {de: Jede Ecke liegt auf der anderen Seite gleich weit von der Achse., en: Each corner is just as far from the line on the other side., pt: Cada vértice fica à mesma distância do eixo no outro lado.}
  2: {de: Die neuen Ecken der Reihe nach verbinden., en: Join the new corners in order., pt: Ligue os novos vértices na ordem.}
shade:
  ask: {de: Das Muster soll symmetrisch werden. Male möglichst wenige Kästchen aus., en: Make the pattern symmetric about the line. Shade as few squares as you can., en-GB: Make the pattern symmetrical. Shade as few squares as you can., pt: Deixe o desenho simétrico. Pinte o mínimo de quadradinhos.}
  1: {de: Auf beiden Seiten die Kästchen ohne Partner suchen., en: Look on both sides for squares without a partner., pt: Procure nos dois lados os quadradinhos sem par.}
  2: {de: Ihre Spiegelbilder ausmalen., en: Shade their mirror images., pt: Pinte os simétricos deles.}
mistakes:
  looks_even: {de: Die Hälften passen beim Falten nicht aufeinander., en: The halves do not match when it is folded., pt: As partes não coincidem ao dobrar.}
  only_halves: {de: "Es zählen auch Linien, an denen die Hälften nicht aufeinanderpassen.", en: Lines are counted along which the halves do not match., pt: Contam-se retas em que as partes não coincidem.}
