title: {de: Hälften und Viertel, en: Halves and quarters, en-US: Equal shares, pt: Metades e quartos}
subject: math
concepts: [fraction_basics]
grades: [0, 3]
codes: [1.G.A.3, 2.G.A.3, ENG-Y1-FR-1, ENG-Y1-FR-2, ENG-Y2-FR-1]
---
how_much: {de: "Wie viel ist gefärbt?", en: "How much is shaded?", pt: "Quanto da figura está pintado?"}
whole: {de: das Ganze, en: the whole, pt: o inteiro}
is_shaded: {de: "Gefärbt ist {claimed}.", en: "The shaded part is {claimed}.", pt: "A parte pintada é {claimed}."}
groups:
  de: "Das sind {below} Gruppen mit je {size} Teilen."
  en: "The parts make {below} groups of {size}."
  pt: "As partes formam {below} grupos de {size}."
still_to_shade:
  de: "Es soll {name} gefärbt sein. Wie viele Teile fehlen noch?"
  en: "You want {name} shaded. How many more parts must you shade?"
  pt: "Queremos pintar {name} da figura. Quantas partes ainda faltam?"
plural:
  "2": {de: Hälften, en: halves, pt: metades}
  "3": {de: Drittel, en: thirds, pt: terços}
  "4": {de: Viertel, en: quarters, en-US: fourths, pt: quartos}
cut:
  apples: {de: "{who} schneidet {count} Äpfel in {pieces}.", en: "{who} cuts {count} apples into {pieces}.", pt: "{who} corta {count} maçãs em {pieces}."}
  oranges: {de: "{who} schneidet {count} Orangen in {pieces}.", en: "{who} cuts {count} oranges into {pieces}.", pt: "{who} corta {count} laranjas em {pieces}."}
  pies: {de: "{who} teilt {count} Waffeln in {pieces}.", en: "{who} cuts {count} pies into {pieces}.", pt: "{who} corta {count} tortas em {pieces}."}
then_count: {de: "{start} Wie viele Stücke sind es?", en: "{start} How many pieces are there?", pt: "{start} Quantos pedaços há?"}
then_left:
  de: "{start} {who:Er|Sie} verschenkt {eaten} {eaten:Stück|Stücke}. Wie viele Stücke bleiben?"
  en: "{start} {who:He|She} gives away {eaten} {eaten:piece|pieces}. How many pieces are left?"
  pt: "{start} {who:Ele|Ela} dá {eaten} {eaten:pedaço|pedaços}. Quantos pedaços sobram?"
one_whole: {de: "Ein Ganzes ergibt {below} Stücke.", en: "One whole makes {below} pieces.", pt: "Um inteiro dá {below} pedaços."}
foods:
  cake: {de: Kuchen, en: cake, pt: bolo}
  bread: {de: Brot, en: pie, pt: pão}
  cheese: {de: Käse, en: pizza, pt: queijo}
larger:
  de: "Vom selben {food} ist {a} mehr als {b}."
  en: "Of the same {food}, {a} is more than {b}."
  pt: "Em um mesmo {food}, {a} é maior que {b}."
more_pieces: {de: "Mehr Stücke heißt: kleinere Stücke.", en: More pieces means smaller pieces., pt: "Quanto mais pedaços, menor é cada um."}
so_larger: {de: "Also ist {name} größer.", en: "So {name} is larger.", pt: "Então {name} é maior."}
mistakes:
  more_is_larger: {de: Mehr Stücke werden für größere Stücke gehalten., en: More pieces are taken for larger pieces., pt: Pensa-se que mais pedaços são pedaços maiores.}
