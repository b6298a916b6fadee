title:
  de: Lineare Ungleichungen lösen
  en: Solving linear inequalities
  pt: Inequações do 1º grau
subject: math
concepts: [inequalities]
grades: [7, 12]
codes: [7.EE.B.4b, HSA-REI.B.3, HSA-CED.A.1, HSA-CED.A.3, BY-GYM-M8-2-4]
---
solve:
  de: "Löse {parts:die Ungleichung|die Ungleichungen}."
  en: "Solve {parts:the|each} inequality."
  pt: "Resolva {parts:a inequação|as inequações}."
as_interval:
  de: Löse und gib die Lösungsmenge als Intervall an.
  en: Solve. Write the solution set in interval notation.
  pt: Resolva e escreva o conjunto solução como intervalo.
given:
  de: "Gegeben ist die Ungleichung {claim}."
  en: "Look at the inequality {claim}."
  pt: "Considere a inequação {claim}."
solve_it:
  de: Löse die Ungleichung.
  en: Solve the inequality.
  pt: Resolva a inequação.
show_solutions:
  de: Stelle die Lösungen auf der Zahlengeraden dar.
  en: Show the solutions on the number line.
  pt: Represente as soluções na reta numérica.
with_inequality:
  de: "{text} Löse mit einer Ungleichung."
  en: "{text} Write an inequality and solve it."
  pt: "{text} Escreva uma inequação e resolva-a."
modelled:
  de: Passende Ungleichung, auch in gleichwertiger Form
  en: An inequality that fits, in any equivalent form
  pt: Inequação adequada, em qualquer forma equivalente
budgets:
  fair:
    text:
      de: "{who} hat {total} für den Freizeitpark. Der Eintritt kostet {fixed}, jede Fahrt {rate}. Wie viele Fahrten kann {who:er|sie} höchstens bezahlen?"
      en: "{who} has {total} to spend at a fair. Entry costs {fixed} and each ride costs {rate}. What is the greatest number of rides {who:he|she} can afford?"
      pt: "{who} tem {total} para gastar em um parque. A entrada custa {fixed} e cada brinquedo, {rate}. Em quantos brinquedos {who:ele|ela} pode ir, no máximo?"
    answer:
      de: "{who} kann höchstens {answer} Fahrten bezahlen."
      en: "{who} can afford at most {answer} rides."
      pt: "{who} pode ir em no máximo {answer} brinquedos."
  order:
    text:
      de: "Ein Verein darf {total} für Bälle ausgeben. Ein Ball kostet {rate}, der Versand insgesamt {fixed}. Wie viele Bälle kann er höchstens bestellen?"
      en: "A club may spend {total} on balls. Each ball costs {rate}, and delivery is {fixed} in all. What is the greatest number of balls it can order?"
      pt: "Um clube pode gastar {total} em petecas. Cada uma custa {rate}, e o frete total é {fixed}. Quantas petecas ele pode comprar, no máximo?"
    answer:
      de: "Der Verein kann höchstens {answer} Bälle bestellen."
      en: "The club can order at most {answer} balls."
      pt: "O clube pode comprar no máximo {answer} petecas."
  saving:
    text:
      de: "{who} hat {fixed} und spart jede Woche {rate} dazu. Nach wie vielen Wochen hat {who:er|sie} erstmals mindestens {total}?"
      en: "{who} has {fixed} and saves another {rate} each week. After how many weeks does {who:he|she} first have at least {total}?"
      pt: "{who} tem {fixed} e guarda mais {rate} por semana. Após quantas semanas {who:ele|ela} passa a ter pelo menos {total}?"
    answer:
      de: "{who} muss {answer} Wochen sparen."
      en: "{who} has to save for {answer} weeks."
      pt: "{who} precisa economizar por {answer} semanas."
tariffs:
  text:
    de: "Ein Besuch im Schwimmbad kostet {high}. Mit einer Jahreskarte für {fee} zahlt man nur noch {low} je Besuch. Ab wie vielen Besuchen im Jahr ist es mit der Karte insgesamt günstiger?"
    en: "A visit to the pool costs {high}. Members pay a yearly fee of {fee} and then only {low} for each visit. What is the least number of visits in a year for which a member pays less in total?"
    pt: "A entrada de uma piscina custa {high}. Os sócios pagam uma anuidade de {fee} e apenas {low} por visita. A partir de quantas visitas por ano o sócio gasta menos no total?"
  answer:
    de: "Ab {answer} Besuchen lohnt sich die Karte."
    en: "A member pays less with {answer} or more visits."
    pt: "O sócio gasta menos a partir de {answer} visitas."
mistakes:
  not_turned:
    de: Beim Teilen durch eine negative Zahl wird das Ungleichheitszeichen nicht umgedreht.
    en: The inequality sign is not reversed on dividing by a negative number.
    pt: O sinal da desigualdade não é invertido ao dividir por um número negativo.
