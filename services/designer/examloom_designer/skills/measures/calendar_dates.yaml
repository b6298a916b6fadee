title: {de: Kalender, en: The calendar, pt: Calendário}
subject: math
concepts: [calendar]
grades: [0, 4]
codes: [BY-GS-M12-3.1-2, BY-GS-M12-4.1-2, ENG-Y1-ME-3, ENG-Y3-ME-6, EF01MA17, EF01MA18, EF02MA18]
---
monday: {de: Montag, en: Monday, pt: segunda-feira}
tuesday: {de: Dienstag, en: Tuesday, pt: terça-feira}
wednesday: {de: Mittwoch, en: Wednesday, pt: quarta-feira}
thursday: {de: Donnerstag, en: Thursday, pt: quinta-feira}
friday: {de: Freitag, en: Friday, pt: sexta-feira}
saturday: {de: Samstag, en: Saturday, pt: sábado}
sunday: {de: Sonntag, en: Sunday, pt: domingo}
months:
  m3: {de: März, en: March, pt: março}
  m4: {de: April, en: April, pt: abril}
  m5: {de: Mai, en: May, pt: maio}
  m6: {de: Juni, en: June, pt: junho}
  m7: {de: Juli, en: July, pt: julho}
  m8: {de: August, en: August, pt: agosto}
  m9: {de: September, en: September, pt: setembro}
  m10: {de: Oktober, en: October, pt: outubro}
  m11: {de: November, en: November, pt: novembro}
  m12: {de: Dezember, en: December, pt: dezembro}
weekday: {de: "Das ist der {month} {year}. Welcher Wochentag ist der {day}. {month}?", en: "This is {month} {year}. What day of the week is {month} {day}?", en-GB: "This is {month} {year}. What day of the week is {day} {month}?", pt: "Este é o mês de {month} de {year}. Em que dia da semana cai o dia {day}?"}
weekday_later: {de: "Heute ist der {day}. {month} {year}. Welcher Wochentag ist in {later} Tagen?", en: "Today is {month} {day}, {year}. What day of the week will it be in {later} days?", en-GB: "Today is {day} {month} {year}. What day of the week will it be in {later} days?", pt: "Hoje é {day} de {month} de {year}. Que dia da semana será daqui a {later} dias?"}
column: {de: "Die {date} steht in der Spalte für {answer}.", en: "The {date} is in the column for {answer}.", pt: "O dia {date} está na coluna de {answer}."}
days: {de: "{weeks} {weeks:Woche|Wochen} und {extra} Tage sind ___ Tage.", en: "{weeks} {weeks:week|weeks} and {extra} days make ___ days.", pt: "{weeks} {weeks:semana|semanas} e {extra} dias são ___ dias."}
in_months: {de: "{years} {years:Jahr|Jahre} und {extra} Monate sind ___ Monate.", en: "{years} {years:year|years} and {extra} months make ___ months.", pt: "{years} {years:ano|anos} e {extra} meses são ___ meses."}
waiting:
  text: {de: "Heute ist der {today}. {month}. Am {day}. {month} ist das Schulfest.", en: "Today is {month} {today}. The school fair is on {month} {day}.", en-GB: "Today is {today} {month}. The school fair is on {day} {month}.", pt: "Hoje é {today} de {month}. A festa da escola será em {day} de {month}."}
  ask: {de: "In wie vielen Tagen ist das Fest?", en: "In how many days is the fair?", pt: "Daqui a quantos dias será a festa?"}
  answer: {de: "Das Fest ist in {answer} Tagen.", en: "The fair is in {answer} days.", pt: "A festa será daqui a {answer} dias."}
borrowed:
  text: {de: "Heute ist der {day}. {month}. Vor {weeks} Wochen und {extra} Tagen hast du ein Buch ausgeliehen.", en: "Today is {month} {day}. You borrowed a book {weeks} weeks and {extra} days ago.", en-GB: "Today is {day} {month}. You borrowed a book {weeks} weeks and {extra} days ago.", pt: "Hoje é {day} de {month}. Você pegou um livro há {weeks} semanas e {extra} dias."}
  ask: {de: "Der Wievielte war das?", en: "Which day of the month was that?", pt: "Em que dia do mês foi isso?"}
  answer: {de: "Das war am {answer}. {month}.", en: "It was {month} {answer}.", en-GB: "It was {answer} {month}.", pt: "Foi no dia {answer} de {month}."}
next_month:
  text: {de: "Heute ist der {today}. {month} {year}. Am {day}. {next} beginnt eine Reise.", en: "Today is {month} {today}, {year}. A trip starts on {next} {day}.", en-GB: "Today is {today} {month} {year}. A trip starts on {day} {next}.", pt: "Hoje é {today} de {month} de {year}. Uma viagem começa em {day} de {next}."}
  ask: {de: "In wie vielen Tagen beginnt die Reise?", en: "In how many days does the trip start?", pt: "Daqui a quantos dias começa a viagem?"}
  answer: {de: "Die Reise beginnt in {answer} Tagen.", en: "The trip starts in {answer} days.", pt: "A viagem começa daqui a {answer} dias."}
mistakes:
  day_off: {de: Beim Zählen der Tage wird ein Fehler gemacht., en: The days are miscounted., pt: Os dias são contados de forma errada.}
  month_length: {de: Es wird mit der falschen Monatslänge gerechnet., en: The wrong length of the month is used., pt: Usa-se o número errado de dias do mês.}
