title: {de: "Geschwindigkeit, Weg und Zeit", en: "Speed, distance and time", pt: Velocidade média}
subject: math
concepts: [speed_distance_time]
grades: [6, 11]
codes: [6.RP.A.3b, 7.RP.A.1, ENG-KS3-R-10, EF09MA07, EM13MAT314]
---
find_speed: {de: Berechne die Durchschnittsgeschwindigkeit., en: Find the average speed., pt: Calcule a velocidade média.}
find_distance: {de: Berechne den zurückgelegten Weg., en: Find the distance., pt: Calcule a distância percorrida.}
find_time: {de: Berechne die Fahrzeit in Stunden., en: Find the time in hours., pt: Calcule o tempo de viagem em horas.}
covered: {de: "{way} in {time}", en: "{way} in {time}", pt: "{way} em {time}"}
driven: {de: "{time} mit {rate}:", en: "{time} at {rate}:", pt: "{time} a {rate}:"}
planned: {de: "{way} mit {rate}", en: "{way} at {rate}", pt: "{way} a {rate}"}
cycling:
  text: {de: "{who} fährt mit dem Rad {way} in {time}.", en: "{who} cycles {way} in {time}.", pt: "{who} pedala {way} em {time}."}
  ask: {de: "Wie hoch ist die Durchschnittsgeschwindigkeit in km/h?", en: "What is the average speed in kilometres per hour?", en-US: "What is the average speed in miles per hour?", pt: "Qual é a velocidade média em km/h?"}
  answer: {de: "{who} fährt durchschnittlich {answer}.", en: "The average speed is {answer}.", pt: "A velocidade média é {answer}."}
average:
  text: {de: "Ein Güterzug fährt {long} lang mit {slow} und danach {short} lang mit {fast}.", en: "A freight train travels for {long} at {slow} and then for {short} at {fast}.", pt: "Um trem de carga viaja por {long} a {slow} e depois por {short} a {fast}."}
  ask: {de: "Wie hoch ist die Durchschnittsgeschwindigkeit der ganzen Fahrt?", en: "What is the average speed for the whole trip?", pt: "Qual é a velocidade média na viagem toda?"}
  answer: {de: "Die Durchschnittsgeschwindigkeit beträgt {answer}.", en: "The average speed is {answer}.", pt: "A velocidade média é {answer}."}
mistakes:
  mean: {de: "Die Geschwindigkeiten werden gemittelt, obwohl die Zeiten verschieden sind.", en: The two speeds are averaged although the times differ., pt: "Tira-se a média das velocidades, embora os tempos sejam diferentes."}
