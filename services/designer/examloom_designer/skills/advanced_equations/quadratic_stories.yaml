title:
  de: Sachaufgaben mit quadratischen Gleichungen
  en: Word problems with quadratic equations
  pt: Problemas com equações do 2º grau
subject: math
concepts: [quadratic_equations]
grades: [9, 12]
codes: [HSA-CED.A.1, BY-GYM-M9-2.2-3, EF09MA09]
---
rectangles:
  garden:
    text:
      de: "Ein rechteckiger Garten ist {more} länger als breit und {area} groß. Wie breit ist er?"
      en: "A rectangular garden is {more} longer than it is wide. Its area is {area}. How wide is it?"
      pt: "Um jardim retangular tem {more} a mais no comprimento do que na largura, e sua área é {area}. Qual é a largura?"
    answer:
      de: "Der Garten ist {answer} breit."
      en: "The garden is {answer} wide."
      pt: "A largura do jardim é {answer}."
  mural:
    text:
      de: "Ein rechteckiges Wandbild ist {more} breiter als hoch und {area} groß. Wie hoch ist es?"
      en: "A rectangular mural is {more} wider than it is high. Its area is {area}. How high is it?"
      pt: "Um mural retangular tem {more} a mais na largura do que na altura, e sua área é {area}. Qual é a altura?"
    answer:
      de: "Das Wandbild ist {answer} hoch."
      en: "The mural is {answer} high."
      pt: "A altura do mural é {answer}."
riddle:
  text:
    de: "Addiert man zum Quadrat einer positiven Zahl ihr {k}-Faches, so erhält man {total}. Wie heißt die Zahl?"
    en: "The square of a positive number plus {k} times the number is {total}. What is the number?"
    pt: "O quadrado de um número positivo somado a {k} vezes esse número dá {total}. Qual é o número?"
  answer:
    de: "Die Zahl heißt {answer}."
    en: "The number is {answer}."
    pt: "O número é {answer}."
path:
  text:
    de: "Um ein rechteckiges Becken von {length} Länge und {width} Breite führt ein überall gleich breiter Weg. Becken und Weg bilden ein Rechteck von {area}. Wie breit ist der Weg?"
    en: "A rectangular pond is {length} long and {width} wide. A path of even width runs around it. Pond and path form a rectangle of {area}. How wide is the path?"
    pt: "Uma piscina retangular de {length} por {width} é cercada por uma calçada de largura constante. Juntas, formam um retângulo de {area}. Qual é a largura da calçada?"
  answer:
    de: "Der Weg ist {answer} breit."
    en: "The path is {answer} wide."
    pt: "A calçada tem {answer} de largura."
tournament:
  text:
    de: "Bei einem Turnier spielt jedes Team genau einmal gegen jedes andere. Insgesamt gibt es {games} Spiele. Wie viele Teams nehmen teil?"
    en: "In a tournament every team plays every other team exactly once. There are {games} games in all. How many teams take part?"
    pt: "Em um torneio, cada equipe enfrenta cada uma das outras uma única vez. Ao todo, há {games} jogos. Quantas equipes participam?"
  answer:
    de: "Es nehmen {answer} Teams teil."
    en: "There are {answer} teams."
    pt: "Participam {answer} equipes."
fitting:
  de: "Ein Rechteck mit der Breite $x$ ist {more} länger als breit und {area} groß. Welche Gleichung passt?"
  en: "A rectangle of width $x$ is {more} longer than it is wide. Its area is {area}. Which equation fits?"
  pt: "Um retângulo de largura $x$ tem {more} a mais no comprimento, e sua área é {area}. Qual equação representa a situação?"
length_is:
  de: "Die Länge ist {length}; der Flächeninhalt ist Breite mal Länge."
  en: "The length is {length}, and the area is width times length."
  pt: "O comprimento é {length}, e a área é largura vezes comprimento."
mistakes:
  perimeter:
    de: Die Gleichung beschreibt den Umfang.
    en: The equation describes the perimeter.
    pt: A equação descreve o perímetro.
  no_bracket:
    de: Die Klammer um die Länge fehlt.
    en: The length is not put in parentheses.
    en-GB: The length is not put in brackets.
    pt: Faltam os parênteses no comprimento.
  times:
    de: "„Länger um“ wird als „mal so lang“ gelesen."
    en: "“Longer by” is read as “times as long”."
    pt: "“A mais” é lido como “vezes”."
