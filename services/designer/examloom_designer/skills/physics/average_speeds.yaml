title: {de: Geschwindigkeit, en: Speed, pt: Velocidade média}
subject: [physics, science]
concepts: [speed]
grades: [6, 12]
codes: []
---
things:
  cyclist: {de: Eine Radfahrerin, en: A cyclist, pt: Uma ciclista}
  runner: {de: Ein Läufer, en: A runner, pt: Um corredor}
  train: {de: Ein Zug, en: A train, pt: Um trem}
  ferry: {de: Eine Fähre, en: A ferry, pt: Uma balsa}
given:
  distance: {de: "{thing} ist {time} lang mit {speed} unterwegs.", en: "{thing} travels at {speed} for {time}.", pt: "{thing} se desloca a {speed} durante {time}."}
  speed: {de: "{thing} legt in {time} gleichförmig {distance} zurück.", en: "{thing} covers {distance} in {time} at a steady speed.", pt: "{thing} percorre {distance} em {time}, com velocidade constante."}
  time: {de: "{thing} legt {distance} mit {speed} zurück.", en: "{thing} covers {distance} at {speed}.", pt: "{thing} percorre {distance} a {speed}."}
series: {de: Ein Fahrrad fährt mit gleichbleibender Geschwindigkeit., en: A bicycle moves at a steady speed., pt: Uma bicicleta se move com velocidade constante.}
convert: {de: Rechne die Geschwindigkeit um., en: Convert the speed., pt: Converta a velocidade.}
into: {de: "{given} in {unit}", en: "{given} to {unit}", pt: "{given} para {unit}"}
stages:
  de: "{who} fährt auf einer Radtour {early} lang mit {first}. Danach fährt {who:er|sie} {late} lang mit {second}."
  en: "On a bike tour, {who} rides at {first} for {early}. Then {who:he|she} rides at {second} for {late}."
  pt: "Em um passeio, {who} pedala a {first} durante {early}. Depois, pedala a {second} durante {late}."
mistakes:
  mean_of_speeds:
    de: Die Geschwindigkeiten werden gemittelt, obwohl die Abschnitte verschieden lange dauern.
    en: The two speeds are averaged, although the stages take different times.
    pt: Faz-se a média das velocidades, embora os trechos tenham durações diferentes.
