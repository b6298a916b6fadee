title: {de: Hebel, en: Levers and moments, pt: Alavancas}
subject: [physics, science]
concepts: [simple_machines]
grades: [6, 12]
codes: [EF07CI01]
---
measures:
  moment: {de: das Drehmoment, en: the torque, en-GB: the moment, pt: o momento da força}
  arm: {de: der Hebelarm, en: the distance from the pivot, pt: o braço da alavanca}
  effort: {de: die nötige Kraft, en: the force needed, pt: a força necessária}
  seat: {de: der Abstand des zweiten Kindes vom Drehpunkt, en: the second child's distance from the pivot, pt: a distância da segunda criança ao apoio}
things:
  spanner: {de: einen Schraubenschlüssel, en: a wrench, en-GB: a spanner, pt: uma chave de boca}
  door: {de: eine Tür, en: a door, pt: uma porta}
  crowbar: {de: eine Brechstange, en: a crowbar, pt: um pé de cabra}
given:
  moment:
    de: "Auf {thing} wirkt senkrecht die Kraft {force}. Der Hebelarm ist {arm} lang."
    en: "A force of {force} acts at right angles to {thing}, {arm} from the pivot."
    pt: "Uma força de {force} age perpendicularmente sobre {thing}, a {arm} do eixo."
  force:
    de: "Auf {thing} wirkt das Drehmoment {moment}. Der Hebelarm ist {arm} lang."
    en: "A force acts at right angles to {thing}, {arm} from the pivot. Its turning effect is {moment}."
    pt: "Uma força age perpendicularmente sobre {thing}, a {arm} do eixo. Seu momento é de {moment}."
  arm:
    de: "Auf {thing} wirkt senkrecht die Kraft {force}. Sie erzeugt das Drehmoment {moment}."
    en: "A force of {force} acts at right angles to {thing}. Its turning effect is {moment}."
    pt: "Uma força de {force} age perpendicularmente sobre {thing}. Seu momento é de {moment}."
beam:
  de: "Links zieht {load}. Die Kraft $F$ soll den Hebel im Gleichgewicht halten. Die Pfeile zeigen nur die Richtung."
  en: "On the left, {load}. The force $F$ must balance the lever. The arrows show only directions."
  pt: "À esquerda, {load}. A força $F$ deve equilibrar a alavanca. As setas indicam só o sentido."
lifts:
  de: "Ein Hebel soll eine Last von {load} halten. Der Lastarm ist {near} lang, der Kraftarm {far}."
  en: "A lever holds a load of {load}. The load is {near} from the pivot, and the hand is {far} from it."
  pt: "Uma alavanca sustenta uma carga de {load}. A carga está a {near} do apoio, e a mão, a {far}."
lifts_with_bar:
  de: "Eine Stange ist {bar} lang. An einem Ende drückt eine Last mit {load}, {near} vom Drehpunkt entfernt. Am anderen Ende hält eine Hand dagegen."
  en: "A bar is {bar} long. A load of {load} rests on one end, {near} from the pivot. A hand balances it at the other end."
  pt: "Uma barra mede {bar}. Em uma ponta, a {near} do apoio, há uma carga de {load}. Uma mão a equilibra na outra ponta."
seesaw:
  de: "Eine Wippe ist im Gleichgewicht. Ein Kind mit der Gewichtskraft {first} sitzt {seat} vom Drehpunkt entfernt. Das zweite Kind hat die Gewichtskraft {second}."
  en: "A seesaw is balanced. A child who weighs {first} sits {seat} from the pivot. The second child weighs {second}."
  pt: "Uma gangorra está em equilíbrio. Uma criança que pesa {first} está a {seat} do apoio. A segunda criança pesa {second}."
mistakes:
  swapped: {de: Zum längeren Hebelarm gehört die kleinere Kraft., en: The smaller force belongs to the longer arm., pt: A força menor fica no braço mais longo.}
  equal: {de: Beide Seiten werden einfach gleich gewählt., en: Both sides are simply taken to be the same., pt: Os dois lados são tomados como iguais.}
  whole_bar: {de: Die ganze Stange wird als Hebelarm genommen., en: The whole bar is taken as the arm., pt: A barra inteira é tomada como braço.}
