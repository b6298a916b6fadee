title: {de: Leistung, en: Power, pt: Potência}
subject: [physics, science]
concepts: [work_power]
grades: [6, 12]
codes: [EM13CNT101]
---
things:
  winch: {de: Eine Seilwinde, en: A winch, pt: Um guincho}
  pump: {de: Eine Pumpe, en: A pump, pt: Uma bomba}
  crane: {de: Ein Kran, en: A crane, pt: Um guindaste}
given:
  work: {de: "{thing} arbeitet {time} lang mit der Leistung {power}.", en: "{thing} works for {time} with a power output of {power}.", pt: "{thing} funciona durante {time} com potência útil de {power}."}
  power: {de: "{thing} verrichtet in {time} die Arbeit {work}.", en: "{thing} does {work} of work in {time}.", pt: "{thing} realiza um trabalho de {work} em {time}."}
  time: {de: "{thing} verrichtet mit der Leistung {power} die Arbeit {work}.", en: "{thing} with a power output of {power} does {work} of work.", pt: "{thing} com potência útil de {power} realiza um trabalho de {work}."}
series: {de: Ein Motor hebt gleichmäßig eine Last., en: A motor lifts a load at a steady rate., pt: Um motor ergue uma carga em ritmo constante.}
stairs:
  de: "{who} hat die Masse {mass} und läuft in {time} eine Treppe hinauf. Sie ist {height} hoch. Rechne mit {gravity}."
  en: "{who} has a mass of {mass} and runs up some stairs in {time}. They are {height} high. Use {gravity}."
  pt: "{who} tem massa de {mass} e sobe uma escada de {height} de altura em {time}. Use {gravity}."
