title: {de: Pythagoras in Sachaufgaben und Körpern, en: Applying the Pythagorean theorem, en-GB: Applying Pythagoras’ theorem, pt: Aplicações do teorema de Pitágoras}
subject: math
concepts: [pythagoras]
grades: [7, 12]
codes: [BY-GYM-M9-6-3, 8.G.B.7, HSG-SRT.C.8, ENG-KS3-G-14, EF09MA14, EM13MAT308]
---
hike:
  text:
    de: "{who} radelt {one} nach Norden und dann {other} nach Osten. Wie weit ist {who:er|sie} nun in Luftlinie vom Start entfernt?"
    en: "{who} cycles {one} north and then {other} east. How far is {who:he|she} from the start, in a straight line?"
    pt: "{who} pedala {one} para o norte e depois {other} para o leste. A que distância, em linha reta, {who:ele|ela} está do ponto de partida?"
  answer: {de: "{who} ist {answer} vom Start entfernt.", en: "{who} is {answer} from the start.", pt: "{who} está a {answer} do ponto de partida."}
mast:
  text:
    de: "Ein Seil ist von der Spitze eines {other} hohen Masts zum Boden gespannt. Es endet {one} vom Fuß des Masts entfernt. Wie lang ist das Seil?"
    en: "A straight cable runs from the top of a pole {other} tall to the ground, {one} from its base. How long is the cable?"
    pt: "Um cabo esticado vai do topo de um poste de {other} até o chão, a {one} da base. Qual é o comprimento do cabo?"
  answer: {de: "Das Seil ist {answer} lang.", en: "The cable is {answer} long.", pt: "O cabo mede {answer}."}
gate:
  text:
    de: "Ein rechteckiges Gartentor ist {one} breit und {other} hoch. Es wird mit einer diagonalen Latte verstärkt. Wie lang ist die Latte?"
    en: "A rectangular gate is {one} wide and {other} high. A brace runs along its diagonal. How long is the brace?"
    pt: "Um portão retangular tem {one} de largura e {other} de altura. Uma ripa reforça a sua diagonal. Quanto mede a ripa?"
  answer: {de: "Die Latte ist {answer} lang.", en: "The brace is {answer} long.", pt: "A ripa mede {answer}."}
ladder:
  text:
    de: "Eine {slant} lange Leiter lehnt an einer senkrechten Wand. Ihr Fuß steht {ground} von der Wand entfernt. Wie hoch reicht die Leiter?"
    en: "A ladder {slant} long leans against a vertical wall. Its foot is {ground} from the wall. How high up the wall does it reach?"
    pt: "Uma escada de {slant} está apoiada em uma parede vertical, com o pé a {ground} da parede. Que altura a escada alcança?"
  answer: {de: "Die Leiter reicht {answer} hoch.", en: "The ladder reaches {answer} up the wall.", pt: "A escada alcança {answer} de altura."}
kite:
  text:
    de: "Die {slant} lange Schnur eines Drachens ist straff gespannt und am Boden befestigt. {who} steht {ground} davon entfernt genau unter dem Drachen. Wie hoch fliegt er?"
    en: "A kite’s taut string is {slant} long and pegged to the ground. {who} stands directly below the kite, {ground} from the peg. How high is the kite?"
    pt: "A linha esticada de uma pipa tem {slant} e está presa a uma estaca no chão. {who} está bem embaixo da pipa, a {ground} da estaca. A que altura está a pipa?"
  answer: {de: "Der Drachen fliegt {answer} hoch.", en: "The kite is {answer} high.", pt: "A pipa está a {answer} de altura."}
shortcut:
  text:
    de: "Eine rechteckige Wiese ist {one} lang und {other} breit. {who} geht diagonal zur gegenüberliegenden Ecke statt am Rand entlang. Um wie viel ist dieser Weg kürzer?"
    en: "A rectangular field is {one} long and {other} wide. {who} walks straight across to the opposite corner instead of along the edges. How much shorter is this route?"
    pt: "Uma praça retangular tem {one} por {other}. {who} vai ao canto oposto pela diagonal, em vez de seguir pelas bordas. Quanto esse caminho é mais curto?"
  answer: {de: "Der Weg ist um {answer} kürzer.", en: "The route is {answer} shorter.", pt: "O caminho é {answer} mais curto."}
space_diagonal: {de: Berechne die Länge der Raumdiagonale des Quaders., en: Find the length of the diagonal that joins opposite corners through the inside of the box., pt: Calcule a medida da diagonal do bloco retangular.}
base_diagonal: {de: "Diagonale der Grundfläche:", en: "Diagonal of the base:", pt: "Diagonal da base:"}
pyramid: {de: "Ein Turmdach hat die Form einer geraden Pyramide mit quadratischer Grundfläche. Berechne seine Höhe $h$.", en: "The roof of a tower is a right pyramid with a square base. Find its height $h$.", pt: "O telhado de uma torre é uma pirâmide reta de base quadrada. Calcule a sua altura $h$."}
snapped:
  text:
    de: "Ein {whole} hoher Baum knickt im Sturm ab. Seine Spitze berührt den Boden {ground} vom Stamm entfernt. In welcher Höhe ist er abgeknickt?"
    en: "A tree {whole} tall snaps in a storm. The upper part stays attached, and its tip touches the ground {ground} from the trunk. At what height did the tree snap?"
    pt: "Um bambu de {whole} quebra com o vento, sem se separar. A ponta toca o chão a {ground} da base. A que altura ele quebrou?"
  answer: {de: "Der Baum ist in {answer} Höhe abgeknickt.", en: "The tree snapped at a height of {answer}.", pt: "O bambu quebrou a {answer} de altura."}
fits:
  de: "Ein dünner Stab von {pole} Länge passt flach auf den Boden einer Kiste, der {one} mal {other} misst."
  en: "A thin rod {pole} long can lie flat in a box whose base measures {one} by {other}."
  pt: "Uma vareta de {pole} cabe deitada no fundo de uma caixa que mede {one} por {other}."
mistakes:
  stops_early: {de: Nur die Diagonale wird berechnet., en: Only the diagonal is found., pt: Calcula-se apenas a diagonal.}
