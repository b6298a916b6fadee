title: {de: Wahrscheinlichkeiten berechnen, en: Simple probability, pt: Cálculo de probabilidades}
subject: math
concepts: [simple_probability]
grades: [5, 12]
codes: [7.SP.C.5, 7.SP.C.7a, HSS-CP.A.1, EF05MA22, EF05MA23, EF06MA30, EF08MA22, EM13MAT311, BY-GYM-M8-5-1,
  BY-GYM-M8-5-3, BY-GYM-M8-5-4, ENG-KS3-P-1, ENG-KS3-P-2, ENG-KS3-P-4]
---
either: {de: "„{one} oder {other}“", en: "getting {one} or {other}", pt: "sair {one} ou {other}"}
other_than: {de: "„nicht {colour}“", en: "**not** getting {colour}", pt: "**não** sair {colour}"}
draws:
  cards:
    de: "Auf {n} Karten stehen die Zahlen von 1 bis {n}. Eine Karte wird zufällig gezogen."
    en: "A set of cards is numbered from 1 to {n}. One card is picked at random."
    pt: "Cartões são numerados de 1 a {n}. Um deles é sorteado."
  balls:
    de: "In einer Lostrommel liegen Kugeln mit den Zahlen von 1 bis {n}. Eine Kugel wird zufällig gezogen."
    en: "A drum holds balls numbered from 1 to {n}. One ball is drawn at random."
    pt: "Um globo tem bolas numeradas de 1 a {n}. Uma bola é sorteada."
  wheel:
    de: "Ein Glücksrad hat gleich große Felder mit den Zahlen von 1 bis {n}. Es wird einmal gedreht."
    en: "A wheel has equal sections numbered from 1 to {n}. It is spun once."
    pt: "Uma roleta tem partes iguais, numeradas de 1 a {n}. Ela é girada uma vez."
events:
  multiple: {de: "ein Vielfaches von {k}", en: "getting a multiple of {k}", pt: "sair um múltiplo de {k}"}
  above:
    de: "eine Zahl größer als {limit}"
    en: "getting a number greater than {limit}"
    pt: "sair um número maior que {limit}"
  divisor: {de: "einen Teiler von {n}", en: "getting a factor of {n}", pt: "sair um divisor de {n}"}
  prime: {de: eine Primzahl, en: getting a prime number, pt: sair um número primo}
fitting: {de: "Günstige Ergebnisse: {hits}", en: "Outcomes that fit: {hits}", pt: "Casos favoráveis: {hits}"}
three_ways:
  match:
    de: "Ein Team gewinnt mit der Wahrscheinlichkeit {a} und spielt mit der Wahrscheinlichkeit {b} unentschieden. Mit welcher Wahrscheinlichkeit verliert es?"
    en: "A team wins with probability {a} and ties with probability {b}. What is the probability that it loses?"
    en-GB: "A team wins with probability {a} and draws with probability {b}. What is the probability that it loses?"
    pt: "Um time vence com probabilidade {a} e empata com probabilidade {b}. Qual é a probabilidade de ele perder?"
  beads:
    de: "In einem Beutel sind nur rote, blaue und weiße Perlen. Man zieht Rot mit der Wahrscheinlichkeit {a} und Blau mit der Wahrscheinlichkeit {b}. Mit welcher Wahrscheinlichkeit zieht man Weiß?"
    en: "A bag holds only red, blue and white beads. The probability of picking red is {a}, and of picking blue {b}. What is the probability of picking white?"
    pt: "Um saco tem só contas vermelhas, azuis e brancas. A probabilidade de tirar uma vermelha é {a}, e a de tirar uma azul é {b}. Qual é a probabilidade de tirar uma branca?"
filled_up:
  de: "In einem Lostopf liegen {blanks} Nieten. Es werden Gewinnlose dazugelegt, bis die Gewinnwahrscheinlichkeit {p} beträgt. Wie viele Gewinnlose sind das?"
  en: "A box holds {blanks} losing tickets. Winning tickets are added until the probability of picking a winning ticket is {p}. How many winning tickets are added?"
  pt: "Uma urna tem {blanks} bilhetes sem prêmio. Colocam-se bilhetes premiados até que a probabilidade de tirar um premiado seja {p}. Quantos bilhetes premiados são colocados?"
blank_share: {de: "Anteil der Nieten:", en: "Share of losing tickets:", pt: "Fração de bilhetes sem prêmio:"}
all_tickets: {de: "Alle Lose:", en: "All tickets:", pt: "Total de bilhetes:"}
stalls:
  de: "Beim Schulfest gewinnen in Topf A {a} von {m} Losen, in Topf B {b} von {n} Losen. Du darfst ein Los ziehen."
  en: "At a school fair, {a} of the {m} tickets in Box A win a prize. In Box B, {b} of the {n} tickets win. You may pick one ticket."
  pt: "Na festa da escola, {a} dos {m} bilhetes da urna A são premiados. Na urna B, são {b} dos {n} bilhetes. Você pode tirar um bilhete."
second_better:
  de: Bei Topf B ist die Gewinnchance größer.
  en: Box B gives the better chance of winning.
  pt: A chance de ganhar é maior na urna B.
scale:
  de: "Ein Ereignis hat diese Wahrscheinlichkeit. Kreuze an, was passt."
  en: "An event has this probability. Which description fits?"
  pt: Um evento tem esta probabilidade. Marque a descrição adequada.
unlikely: {de: eher unwahrscheinlich, en: unlikely, pt: pouco provável}
evens: {de: gleiche Chancen, en: even chance, pt: chances iguais}
likely: {de: eher wahrscheinlich, en: likely, pt: muito provável}
spun: {de: Das Glücksrad wird einmal gedreht., en: The spinner is spun once., pt: A roleta é girada uma vez.}
all_equal:
  de: "Jede Zahl auf dem Rad hat die Wahrscheinlichkeit {p}."
  en: "Each number on the spinner has a probability of {p}."
  pt: "Cada número da roleta tem probabilidade {p}."
sectors_equal:
  de: "Die Zahlen haben {fair:alle|nicht alle} gleich viele Felder."
  en: "The numbers {fair:all have|do not all have} the same share of the sections."
  pt: "Os números {fair:ocupam|não ocupam} todos a mesma quantidade de partes."
for_number: {de: "Für die {n}:", en: "For the number {n}:", pt: "Para o número {n}:"}
neither:
  de: "Aus Karten mit den Zahlen von 1 bis {n} wird eine zufällig gezogen. Mit welcher Wahrscheinlichkeit ist die Zahl weder durch {j} noch durch {k} teilbar?"
  en: "One card is picked at random from cards numbered 1 to {n}. What is the probability that its number is neither a multiple of {j} nor a multiple of {k}?"
  pt: "Sorteia-se um cartão entre cartões numerados de 1 a {n}. Qual é a probabilidade de o número não ser múltiplo de {j} nem de {k}?"
multiples: {de: "Vielfache von {j} und Vielfache von {k}:", en: "Multiples of {j} and multiples of {k}:", pt: "Múltiplos de {j} e múltiplos de {k}:"}
counted_twice: {de: "Davon doppelt gezählt:", en: "Counted twice:", pt: "Contados duas vezes:"}
mistakes:
  overlap: {de: Die gemeinsamen Vielfachen werden doppelt abgezogen., en: The common multiples are taken away twice., pt: Os múltiplos comuns são descontados duas vezes.}
  by_colours:
    de: "Die Farben werden gezählt, als wären sie gleich wahrscheinlich."
    en: The colors are counted as if they were equally likely.
    en-GB: The colours are counted as if they were equally likely.
    pt: As cores são contadas como se fossem igualmente prováveis.
  one_forgotten:
    de: Eine Wahrscheinlichkeit wird nicht abgezogen.
    en: One probability is not subtracted.
    pt: Uma das probabilidades não é subtraída.
