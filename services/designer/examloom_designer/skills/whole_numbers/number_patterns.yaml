title: {de: Zahlenfolgen, en: Number patterns, pt: Sequências numéricas}
subject: math
concepts: [patterns]
grades: [1, 8]
codes: [3.OA.D.9, 4.OA.C.5, 5.OA.B.3, BY-GS-M12-1.2-7, BY-GS-M34-1.2-8, BY-GS-M34-1.2-9, EF01MA10, EF02MA09,
  EF02MA10, EF02MA11, EF03MA10, EF04MA11, ENG-KS3-A-14, ENG-Y2-NPV-1, ENG-Y4-NPV-1, ENG-Y6-AL-2]
---
go_on: {de: Setze die Zahlenfolge fort., en: Continue the pattern., pt: Continue a sequência.}
missing:
  de: Welche Zahlen fehlen in der Folge?
  en: Write the missing numbers in the pattern.
  pt: Escreva os números que faltam na sequência.
find_rule:
  de: Finde die Regel und setze die Folge fort.
  en: Find the rule and continue the pattern.
  pt: Descubra a regra e continue a sequência.
gaps: {de: "Die Abstände sind:", en: "The numbers differ by:", pt: "As diferenças são:"}
rule_found: {de: Regel erkannt, en: The rule is found, pt: Descobre a regra}
which_rule: {de: "Welche Regel passt?", en: "Which rule fits the pattern?", pt: "Qual é a regra da sequência?"}
rules:
  right: {all: "{right}"}
  wrong_way: {all: "{wrong_way}"}
  one_over: {all: "{one_over}"}
  one_short: {all: "{one_short}"}
  misjudged: {all: "{misjudged}"}
mistakes:
  misjudged:
    de: Der Abstand wird falsch berechnet.
    en: The difference is worked out wrongly.
    pt: A diferença é calculada errado.
  start_ignored: {de: Die Startzahl wird nicht beachtet., en: The first number is ignored., pt: O primeiro número é ignorado.}
follow: {de: Setze nach der Regel fort., en: Follow the rule., pt: Siga a regra.}
from_rule:
  de: "Immer {step} {rising:mehr|weniger}: {start}; ___; ___; ___"
  en: "{rising:Add|Subtract} {step}: {start}, ___, ___, ___"
  pt: "Sempre {step} a {rising:mais|menos}: {start}; ___; ___; ___"
far_term:
  de: "Eine Folge beginnt so: {terms}. Sie geht in gleichen Schritten weiter. Welche Zahl steht an Platz {place}?"
  en: "A pattern starts {terms}. It goes on in equal steps. Which number is in position {place}?"
  pt: "Uma sequência começa assim: {terms}. Ela segue o mesmo padrão. Qual número fica na posição {place}?"
far_claim:
  de: "In der Folge {terms} und so weiter steht an Platz {place} die Zahl {claimed}."
  en: "In the pattern {terms} and so on, the number in position {place} is {claimed}."
  pt: "Na sequência {terms} e assim por diante, o número na posição {place} é {claimed}."
multiples:
  de: Die Zahlen gehören zu einer Einmaleinsreihe. Ergänze.
  en: These numbers come from a times table. Fill in the boxes.
  pt: Complete a sequência de múltiplos.
multiples_of: {de: "Es sind Vielfache von {step}.", en: "They are multiples of {step}.", pt: "São múltiplos de {step}."}
two_rules:
  de: "In Folge A wird immer {a} addiert, in Folge B immer {b}."
  en: "The rule for pattern A is “add {a}”. The rule for pattern B is “add {b}”."
  pt: "Na sequência A soma-se sempre {a}. Na sequência B soma-se sempre {b}."
fill_table: {de: Ergänze die Tabelle., en: Complete the table., pt: Complete a tabela.}
partner:
  de: "Vergleiche Zahlen, die übereinanderstehen. Welche Zahl von B gehört zur Zahl {far} von A?"
  en: "Compare the corresponding terms. Which term of B goes with the term {far} of A?"
  pt: "Compare os termos correspondentes. Qual termo de B corresponde ao termo {far} de A?"
