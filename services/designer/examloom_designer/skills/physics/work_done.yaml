title: {de: Mechanische Arbeit, en: Work done, pt: Trabalho de uma força}
subject: [physics, science]
concepts: [work_power]
grades: [6, 12]
codes: [HS-PS3-1, EM13CNT101]
---
things:
  crate: {de: Eine Kiste, en: A crate, pt: Uma caixa}
  cart: {de: Ein Handwagen, en: A handcart, pt: Uma carreta de mão}
  trailer: {de: Ein Anhänger, en: A trailer, pt: Uma carreta}
given:
  work:
    de: "{thing} wird {distance} weit gezogen. In Wegrichtung wirkt dabei die Kraft {force}."
    en: "{thing} is pulled {distance} by a force of {force} along its path."
    pt: "{thing} é puxada por {distance} com uma força de {force}, no sentido do movimento."
  force:
    de: "{thing} wird {distance} weit gezogen. Eine Kraft in Wegrichtung verrichtet dabei die Arbeit {work}."
    en: "{thing} is pulled {distance}. A force along its path does {work} of work."
    pt: "{thing} é puxada por {distance}. A força, no sentido do movimento, realiza um trabalho de {work}."
  distance:
    de: "{thing} wird mit {force} in Wegrichtung gezogen. Dabei wird die Arbeit {work} verrichtet."
    en: "{thing} is pulled by a force of {force} along its path. The work done is {work}."
    pt: "{thing} é puxada com {force}, no sentido do movimento. O trabalho é de {work}."
lifts:
  de: "Eine Seilwinde hebt eine Last der Masse {mass} um {height}. Rechne mit {gravity}."
  en: "A winch lifts a load with a mass of {mass} by {height}. Use {gravity}."
  pt: "Um guincho ergue uma carga de {mass} a {height} de altura. Use {gravity}."
mistakes:
  only_weight: {de: Nur die Gewichtskraft wird berechnet., en: Only the weight is found., pt: Calcula-se apenas o peso.}
