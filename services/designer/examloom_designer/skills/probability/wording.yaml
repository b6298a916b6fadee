colours:
  red: {de: Rot, en: red, pt: vermelho}
  blue: {de: Blau, en: blue, pt: azul}
  green: {de: Grün, en: green, pt: verde}
  yellow: {de: Gelb, en: yellow, pt: amarelo}
urn:
  intro:
    de: "Du ziehst eine Kugel, ohne hinzusehen."
    en: You take one ball without looking.
    pt: Você tira uma bola sem olhar.
spinner:
  intro:
    de: Du drehst das Glücksrad einmal. Alle Felder sind gleich groß.
    en: You spin the spinner once. All sections are the same size.
    pt: Você gira a roleta uma vez. Todas as partes são iguais.
entry: {all: "{name}: {n}"}
counted: {de: "Zählen: {found}", en: "Count: {found}", pt: "Contagem: {found}"}
counted_right: {de: Richtig gezählt, en: Counts correctly, pt: Contagem correta}
favourable:
  de: "Günstige Ergebnisse: {part}; mögliche Ergebnisse: {whole}"
  en: "Favorable outcomes: {part}; possible outcomes: {whole}"
  en-GB: "Favourable outcomes: {part}; possible outcomes: {whole}"
  pt: "Casos favoráveis: {part}; casos possíveis: {whole}"
cases_counted:
  de: Günstige und mögliche Ergebnisse richtig gezählt
  en: The outcomes are counted correctly
  pt: Casos favoráveis e possíveis contados corretamente
how_likely:
  de: "Wie groß ist die Wahrscheinlichkeit für {event}?"
  en: "What is the probability of {event}?"
  pt: "Qual é a probabilidade de {event}?"
is_likely:
  de: "Die Wahrscheinlichkeit für {event} ist {answer}."
  en: "The probability of {event} is {answer}."
  pt: "A probabilidade de {event} é {answer}."
getting: {de: "{colour}", en: "getting {colour}", pt: "sair {colour}"}
mistakes:
  opposite:
    de: Das ist die Wahrscheinlichkeit des Gegenteils.
    en: This is the probability that it does not happen.
    pt: Essa é a probabilidade de o evento não ocorrer.
  odds:
    de: Es wird durch die ungünstigen statt durch alle Fälle geteilt.
    en: It is compared with the other outcomes instead of all outcomes.
    pt: "Divide-se pelos casos desfavoráveis, e não pelo total."
  one_outcome:
    de: Nur ein einziges Ergebnis wird gezählt.
    en: Only one outcome is counted.
    pt: Conta-se um único resultado.
  miscounted:
    de: Ein Fall wird zu viel oder zu wenig gezählt.
    en: One case too many or too few is counted.
    pt: Conta-se um caso a mais ou a menos.
  added:
    de: Es wird addiert statt multipliziert.
    en: The numbers are added instead of multiplied.
    pt: Soma-se em vez de multiplicar.
  one_stage:
    de: Nur eine Stufe wird beachtet.
    en: Only one stage is considered.
    pt: Considera-se apenas uma etapa.
