title: {de: Höhensatz und Kathetensatz, en: The altitude to the hypotenuse, pt: Relações métricas no triângulo retângulo}
subject: math
concepts: [right_triangle_relations]
grades: [8, 12]
codes: [HSG-SRT.B.4, HSG-SRT.B.5, EF09MA13, EM13MAT308]
---
which_equation: {de: "Welche Gleichung gilt in dieser Figur?", en: "Which equation is true for this figure?", pt: "Qual relação vale nesta figura?"}
all_similar: {de: "Die Dreiecke ADC, CDB und ACB sind ähnlich, ihre Seitenverhältnisse also gleich.", en: "Triangles ADC, CDB and ACB are similar, so their sides are in proportion.", pt: "Os triângulos ADC, CDB e ACB são semelhantes; logo, seus lados são proporcionais."}
legs_known: {de: Das Dreieck ABC ist bei C rechtwinklig., en: Triangle ABC has a right angle at C., pt: O triângulo ABC é retângulo em C.}
length_of: {de: "Berechne die Länge von {ends}.", en: "Find the length of {ends}.", pt: "Calcule a medida de {ends}."}
split: {de: Die Höhe zerlegt das rechtwinklige Dreieck ABC in zwei Dreiecke., en: The altitude divides right triangle ABC into two triangles., pt: A altura divide o triângulo retângulo ABC em dois triângulos.}
why_similar: {de: "Begründe, dass die Dreiecke ADC und CDB ähnlich sind.", en: Explain why triangles ADC and CDB are similar., pt: Explique por que os triângulos ADC e CDB são semelhantes.}
same_angles:
  de: Beide haben bei D einen rechten Winkel. Die Winkel CAD und DCB sind gleich, denn beide ergänzen den Winkel ACD zu einem rechten.
  en: Both have a right angle at D. Angles CAD and DCB are equal, as each is the complement of angle ACD.
  pt: Ambos têm um ângulo reto em D. Os ângulos CAD e DCB são iguais, pois são complementos do ângulo ACD.
derive: {de: "Leite daraus {claim} her.", en: "Use this to prove that {claim}.", pt: "Use isso para demonstrar que {claim}."}
derived:
  de: "Entsprechende Katheten stehen im selben Verhältnis: {ratios}. Multiplizieren mit beiden Nennern ergibt die Behauptung."
  en: "Corresponding legs are in proportion: {ratios}. Multiplying by both denominators gives the claim."
  pt: "Os catetos correspondentes são proporcionais: {ratios}. Multiplicando em cruz, obtém-se a relação."
hall:
  text:
    de: "Ein Dach ist {wide} breit. Seine beiden Flächen treffen sich im rechten Winkel. Die Stütze unter dem First steht {near} vom linken Rand entfernt. Wie hoch ist sie?"
    en: "A roof is {wide} wide. Its two slopes meet at a right angle. The post under the ridge stands {near} from the left edge. How tall is it?"
    pt: "Um telhado tem {wide} de largura. Suas duas águas formam um ângulo reto. O pilar sob a cumeeira fica a {near} da borda esquerda. Qual é a altura dele?"
  answer: {de: "Die Stütze ist {answer} hoch.", en: "The post is {answer} tall.", pt: "O pilar tem {answer} de altura."}
both_right: {de: Die rechten Winkel bei D werden genannt., en: The right angles at D are named., pt: Citam-se os ângulos retos em D.}
second_pair: {de: Ein zweites Paar gleicher Winkel wird begründet., en: A second pair of angles is shown to be equal., pt: Justifica-se um segundo par de ângulos iguais.}
legs_paired: {de: Entsprechende Katheten werden ins Verhältnis gesetzt., en: Corresponding legs are put in proportion., pt: Escreve-se a proporção entre catetos correspondentes.}
cleared: {de: Die Gleichung wird mit den Nennern multipliziert., en: The equation is multiplied by the denominators., pt: Multiplica-se em cruz.}
mistakes:
  summed: {de: Die Abschnitte werden addiert statt multipliziert., en: The two pieces are added instead of multiplied., pt: As projeções são somadas em vez de multiplicadas.}
  subtracted: {de: "Der Faktor wird subtrahiert, statt durch ihn zu teilen.", en: The factor is subtracted instead of divided by., pt: "Subtrai-se o fator, em vez de dividir por ele."}
  mixed_up: {de: "Es werden Strecken verknüpft, die einander nicht entsprechen.", en: Sides that do not correspond are paired., pt: Relacionam-se segmentos que não são correspondentes.}
