title:
  de: Einfache Sachaufgaben mit Gleichungen
  en: One-step word problems
  pt: Problemas com equações de um passo
subject: math
concepts: [equation_word_problems]
grades: [5, 6]
codes: [6.EE.B.6, 6.EE.B.7, ENG-Y6-AL-3]
---
spent:
  text:
    de: "{who} kauft ein Buch für {cost}. Danach hat {who:er|sie} noch {left}."
    en: "{who} buys a book for {cost}. After that, {who:he|she} has {left} left."
    pt: "{who} compra um livro por {cost}. Depois, {who:ele|ela} fica com {left}."
  ask:
    de: Wie viel Geld hatte {who} vorher?
    en: How much money did {who} have before?
    pt: Quanto dinheiro {who} tinha antes?
  unknown: {de: den Betrag vor dem Kauf, en: the amount of money at the start, pt: a quantia inicial}
  answer: {de: "{who} hatte vorher {answer}.", en: "{who} had {answer}.", pt: "{who} tinha {answer}."}
read:
  text:
    de: "{who} liest heute {today} Seiten. Damit hat {who:er|sie} insgesamt {total} Seiten gelesen."
    en: "{who} reads {today} pages today. That makes {total} pages in all."
    pt: "{who} lê {today} páginas hoje. Com isso, já leu {total} páginas ao todo."
  ask:
    de: Wie viele Seiten hatte {who} vorher gelesen?
    en: How many pages had {who} read before today?
    pt: Quantas páginas {who} tinha lido antes?
  unknown:
    de: die Anzahl der vorher gelesenen Seiten
    en: the number of pages read before today
    pt: o número de páginas lidas antes
  answer:
    de: "{who} hatte vorher {answer} Seiten gelesen."
    en: "{who} had read {answer} pages."
    pt: "{who} tinha lido {answer} páginas."
tickets:
  text:
    de: "{count} Karten für den Zoo kosten zusammen {total}. Jede Karte kostet gleich viel."
    en: "A group pays {total} for {count} zoo tickets. Each ticket costs the same."
    pt: "Um grupo paga {total} por {count} ingressos do zoológico. Os ingressos têm o mesmo preço."
  ask: {de: "Wie viel kostet eine Karte?", en: "How much is one ticket?", pt: "Quanto custa um ingresso?"}
  unknown: {de: den Preis einer Karte, en: the price of one ticket, pt: o preço de um ingresso}
  answer: {de: "Eine Karte kostet {answer}.", en: "One ticket costs {answer}.", pt: "Um ingresso custa {answer}."}
ribbon:
  text:
    de: "{who} schneidet ein Band in {pieces} gleich lange Stücke. Jedes Stück ist {length} lang."
    en: "{who} cuts a ribbon into {pieces} equal pieces. Each piece is {length} long."
    pt: "{who} corta uma fita em {pieces} pedaços iguais. Cada pedaço mede {length}."
  ask: {de: "Wie lang war das Band?", en: "How long was the ribbon?", pt: "Quanto media a fita?"}
  unknown:
    de: die Länge des Bandes in {unit}
    en: the length of the whole ribbon ({unit})
    pt: o comprimento da fita, em {unit}
  answer: {de: "Das Band war {answer} lang.", en: "The ribbon was {answer} long.", pt: "A fita media {answer}."}
grown:
  text:
    de: "Eine Sonnenblume wächst in einer Woche um {gain}. Danach ist sie {height} hoch."
    en: "A sunflower grows {gain} in a month. After that, it is {height} tall."
    pt: "Um girassol cresce {gain} em uma semana. Depois disso, mede {height}."
  ask: {de: "Wie hoch war sie vorher?", en: "How tall was it before?", pt: "Quanto ele media antes?"}
  unknown:
    de: die frühere Höhe in {unit}
    en: its earlier height ({unit})
    pt: a altura inicial, em {unit}
  answer: {de: "Vorher war sie {answer} hoch.", en: "It was {answer} tall before.", pt: "Antes, ele media {answer}."}
rows:
  text:
    de: "In einer Aula stehen {total} Stühle. Jede Reihe hat {each} Stühle."
    en: "A hall has {total} chairs. Each row has {each} chairs."
    pt: "Um auditório tem {total} cadeiras. Cada fileira tem {each} cadeiras."
  ask: {de: "Wie viele Reihen sind es?", en: "How many rows are there?", pt: "Quantas fileiras há?"}
  unknown: {de: die Anzahl der Reihen, en: the number of rows, pt: o número de fileiras}
  answer: {de: "Es sind {answer} Reihen.", en: "There are {answer} rows.", pt: "Há {answer} fileiras."}
