title: {de: Beschleunigung, en: Acceleration, pt: Aceleração}
subject: [physics, science]
concepts: [acceleration]
grades: [8, 12]
codes: []
---
measures:
  braking: {de: der Bremsweg, en: the braking distance, pt: a distância de frenagem}
  depth: {de: die Fallstrecke, en: the distance fallen, pt: a altura da queda}
things:
  car: {de: Ein Auto, en: A car, pt: Um carro}
  train: {de: Ein Zug, en: A train, pt: Um trem}
  plane: {de: Ein Flugzeug, en: A plane, pt: Um avião}
  ship: {de: Ein Schiff, en: A ship, pt: Um navio}
given:
  speed:
    de: "{thing} beschleunigt aus dem Stand {time} lang mit {acceleration}. Betrachte das Ende dieser Zeit."
    en: "{thing} starts from rest. It has now accelerated at {acceleration} for {time}."
    pt: "{thing} partiu do repouso há {time}, com aceleração constante de {acceleration}."
  acceleration:
    de: "{thing} beschleunigt in {time} gleichmäßig aus dem Stand auf {speed}."
    en: "{thing} speeds up steadily from rest to {speed} in {time}."
    pt: "{thing} acelera uniformemente do repouso até {speed} em {time}."
  time:
    de: "{thing} beschleunigt mit {acceleration} aus dem Stand auf {speed}."
    en: "{thing} accelerates at {acceleration} from rest to {speed}."
    pt: "{thing} acelera a {acceleration}, do repouso até {speed}."
bare:
  de: "Die Bewegung beginnt in Ruhe. Gegeben: {first} und {second}."
  en: "The motion starts from rest. Given: {first} and {second}."
  pt: "O movimento parte do repouso. Dados: {first} e {second}."
series: {de: Ein Motorrad beschleunigt gleichmäßig aus dem Stand., en: A motorcycle speeds up steadily from rest., pt: Uma moto acelera uniformemente a partir do repouso.}
faster:
  de: "Ein Auto beschleunigt in {time} gleichmäßig von {before} auf {after}."
  en: "A car speeds up steadily from {before} to {after} in {time}."
  pt: "Um carro acelera uniformemente de {before} para {after} em {time}."
brakes:
  de: "Ein Auto fährt mit {speed}. Es bremst mit der Verzögerung {rate} bis zum Stillstand."
  en: "A car is moving at {speed}. It brakes to a stop with a deceleration of {rate}."
  pt: "Um carro está a {speed}. Ele freia até parar, com desaceleração de {rate}."
falls:
  de: "Ein Stein wurde vor {time} losgelassen und fällt seitdem frei. Rechne mit der Fallbeschleunigung {gravity}."
  en: "A stone was dropped {time} ago and is falling freely. Take the acceleration due to gravity as {gravity}."
  pt: "Uma pedra foi solta há {time} e está em queda livre. Use {gravity} para a aceleração da gravidade."
mistakes:
  final_only: {de: Die Anfangsgeschwindigkeit wird nicht abgezogen., en: The starting speed is not subtracted., pt: A velocidade inicial não é subtraída.}
