title: {de: Zahlen zerlegen, en: Number bonds, pt: Fatos básicos da adição}
subject: math
concepts: [number_bonds]
grades: [0, 3]
codes: [1.OA.C.6, 2.OA.B.2, BY-GS-M12-1.1-6, BY-GS-M12-1.2-2, EF01MA06, EF01MA07, EF02MA05, EF03MA03,
  ENG-Y1-AS-2, ENG-Y2-AS-2, K.OA.A.3, K.OA.A.4]
---
fill_frame:
  de: Wie viele sind da? Wie viele fehlen?
  en: How many are there? How many are missing?
  pt: Quantas há? Quantas faltam?
up_to: {all: "___ + ___ = {whole}"}
house:
  de: "Immer {whole} in jeder Zeile. Ergänze."
  en: "Make {whole} in each row."
  pt: "Complete para formar {whole} em cada linha."
each_row:
  de: "Beide Zahlen ergeben zusammen {whole}."
  en: "The two numbers add up to {whole}."
  pt: "Os dois números somam {whole}."
pairs: {de: "Was ergibt {whole}?", en: "Which of these make {whole}?", pt: "Quais contas dão {whole}?"}
hidden:
  de: "{who} hat {whole} Plättchen. Diese siehst du. Die anderen sind versteckt. Wie viele sind versteckt?"
  en: "{who} has {whole} counters. You can see these. The others are hidden. How many are hidden?"
  pt: "{who} tem {whole} bolinhas. Você vê estas. As outras estão escondidas. Quantas estão escondidas?"
hidden_answer:
  de: "{answer} Plättchen sind versteckt."
  en: "{answer} counters are hidden."
  pt: "Há {answer} bolinhas escondidas."
riddle:
  de: "{who} hat {whole} Perlen in den Händen. Links {more:ist|sind} es {more} mehr als rechts. Wie viele sind links, wie viele rechts?"
  en: "{who} holds {whole} beads. {who:His|Her} left hand has {more} more than {who:his|her} right. How many are in the left hand, and how many in the right?"
  pt: "{who} tem {whole} miçangas nas mãos. Na esquerda há {more} a mais que na direita. Quantas há na esquerda e quantas na direita?"
mistakes:
  part_repeated: {de: Der gegebene Teil wird abgeschrieben., en: The given part is copied., pt: A parte dada é repetida.}
  too_little: {de: "Das ergibt weniger als {whole}.", en: "This makes less than {whole}.", pt: "Isso dá menos que {whole}."}
  too_much: {de: "Das ergibt mehr als {whole}.", en: "This makes more than {whole}.", pt: "Isso dá mais que {whole}."}
