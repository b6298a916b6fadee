title: {de: Anteile erkennen und darstellen, en: Fractions of a whole, pt: Frações de um inteiro}
subject: math
concepts: [fraction_basics]
grades: [2, 8]
codes: [3.NF.A.1, 3.G.A.2, EF04MA09, EF05MA03, EF06MA07, EF07MA09, ENG-Y3-FR-2, ENG-KS3-R-3, BY-GYM-M6-1.1-1,
  ENG-Y3-FR-3]
---
is_shaded: {de: "Der gefärbte Anteil ist {claimed}.", en: "The shaded part is {claimed}.", pt: "A parte pintada é {claimed}."}
out_of: {de: "{above} von {below}:", en: "{above} out of {below}:", pt: "{above} de {below}:"}
one_part: {de: "Welcher Bruchteil der Fläche ist ein Teil?", en: "What fraction of the area is one part?", pt: "Cada parte é que fração da área?"}
part_left: {de: "Welcher Bruchteil der Fläche bleibt frei?", en: "What fraction of the area is still empty?", pt: "Que fração da área continua vazia?"}
areas:
  bed:
    de: "{who} teilt ein Beet in {below} gleich große Teile. {who:Er|Sie} bepflanzt {above} davon."
    en: "{who} splits a garden into {below} equal parts. {who:He|She} plants {above} of them."
    pt: "{who} divide um canteiro em {below} partes iguais. {who:Ele|Ela} planta em {above} delas."
  poster:
    de: "{who} faltet ein Plakat in {below} gleich große Teile. {who:Er|Sie} bemalt {above} davon."
    en: "{who} folds a poster into {below} equal parts. {who:He|She} paints {above} of them."
    pt: "{who} dobra um cartaz em {below} partes iguais. {who:Ele|Ela} pinta {above} delas."
groups:
  beads:
    two:
      de: "An einer Kette sind {a} rote und {b} blaue Perlen. Welcher Anteil der Perlen ist rot?"
      en: "A necklace has {a} red beads and {b} blue beads. What fraction of the beads are red?"
      pt: "Um colar tem {a} contas vermelhas e {b} azuis. Que fração das contas é vermelha?"
    three:
      de: "An einer Kette sind {total} Perlen. Davon sind {a} rot, {b} {b:ist|sind} blau. Die übrigen sind weiß. Welcher Anteil der Perlen ist weiß?"
      en: "A necklace has {total} beads. Of these, {a} are red and {b} {b:is|are} blue. The rest are white. What fraction of the beads are white?"
      pt: "Um colar tem {total} contas. Delas, {a} são vermelhas e {b} {b:é azul|são azuis}. As outras são brancas. Que fração das contas é branca?"
  games:
    two:
      de: "Ein Team gewinnt {a} Spiele und verliert die übrigen {b}. Welchen Anteil seiner Spiele gewinnt es?"
      en: "A team wins {a} games and loses the other {b}. What fraction of its games does it win?"
      pt: "Um time ganha {a} jogos e perde os outros {b}. Que fração dos jogos ele ganha?"
    three:
      de: "Ein Team hat {total} Spiele. Es gewinnt {a} und verliert {b}. Die übrigen enden unentschieden. Welcher Anteil der Spiele endet unentschieden?"
      en: "A team plays {total} games. It wins {a} and loses {b}. The rest are tied. What fraction of the games are tied?"
      en-GB: "A team plays {total} games. It wins {a} and loses {b}. It draws the rest. What fraction of the games does it draw?"
      pt: "Um time disputa {total} jogos. Ganha {a} e perde {b}. Os outros terminam empatados. Que fração dos jogos termina empatada?"
  fruit:
    two:
      de: "{who} kauft {a} Äpfel und {b} Birnen. Welcher Anteil der Früchte sind Äpfel?"
      en: "{who} buys {a} apples and {b} pears. What fraction of these pieces of fruit are apples?"
      pt: "{who} compra {a} maçãs e {b} peras. As maçãs são que fração das frutas?"
    three:
      de: "{who} kauft {total} Früchte. Es sind {a} Äpfel und {b} {b:Birne|Birnen}. Der Rest sind Kiwis. Welcher Anteil der Früchte sind Kiwis?"
      en: "{who} buys {total} pieces of fruit. There are {a} apples and {b} {b:pear|pears}. The rest are plums. What fraction of the pieces are plums?"
      pt: "{who} compra {total} frutas. São {a} maçãs e {b} {b:pera|peras}. O resto são mangas. As mangas são que fração das frutas?"
