title: {de: Grundkonstruktionen, en: Constructions, pt: Construções com régua e compasso}
subject: math
concepts: [constructions]
grades: [6, 12]
codes: [HSG-CO.C.9, HSG-CO.D.12, HSG-CO.D.13, EF08MA15, EF08MA17, BY-GYM-M7-2.1-2, ENG-KS3-G-4]
---
bisector:
  ask: {de: Konstruiere die Mittelsenkrechte der Strecke $segment(AB)$., en: Construct the perpendicular bisector of $segment(AB)$. Show your arcs., pt: Construa a mediatriz do segmento $segment(AB)$.}
  1: {de: Um $A$ und $B$ Kreisbögen mit gleichem Radius zeichnen., en: Draw arcs of equal radius around $A$ and $B$., pt: Trace arcos de mesmo raio com centros em $A$ e $B$.}
  2: {de: Die Gerade durch beide Schnittpunkte zeichnen., en: Draw the line through both crossings., pt: Trace a reta pelas duas interseções.}
locus:
  de: Genau die Punkte der Mittelsenkrechten sind von $A$ und $B$ gleich weit entfernt.
  en: The points that are equally far from $A$ and $B$ make up the perpendicular bisector.
  pt: Os pontos equidistantes de $A$ e $B$ formam a mediatriz.
sites:
  mast:
    de: Die Karte zeigt zwei Dörfer $A$ und $B$ und die Straße dazwischen. Ein Funkmast soll von beiden Dörfern gleich weit entfernt stehen. Konstruiere die Linie, auf der alle möglichen Standorte liegen.
    en: The map shows two villages, $A$ and $B$, and the road between them. A radio tower must be equally far from both villages. Construct the line that holds all the possible sites for it.
    pt: O mapa mostra duas vilas, $A$ e $B$, e a estrada entre elas. Uma antena deve ficar à mesma distância das duas vilas. Construa a linha que reúne todos os locais possíveis para ela.
  well:
    de: Der Plan zeigt zwei Gewächshäuser $A$ und $B$ und den Weg dazwischen. Ein Brunnen soll von beiden gleich weit entfernt sein. Konstruiere die Linie, auf der alle möglichen Standorte liegen.
    en: The plan shows two greenhouses, $A$ and $B$, and the path between them. A well must be equally far from both greenhouses. Construct the line that holds all the possible sites for it.
    pt: A planta mostra duas estufas, $A$ e $B$, e o caminho entre elas. Um poço deve ficar à mesma distância das duas estufas. Construa a linha que reúne todos os locais possíveis para ele.
halve:
  ask: {de: Konstruiere die Winkelhalbierende., en: Construct the bisector of the angle. Show your arcs., pt: Construa a bissetriz do ângulo.}
  1: {de: Ein Kreisbogen um $S$ schneidet beide Schenkel., en: An arc around $S$ cuts both sides of the angle., pt: Um arco de centro $S$ corta os dois lados.}
  2: {de: Um beide Schnittpunkte Bögen mit gleichem Radius zeichnen., en: Draw arcs of equal radius around both crossings., pt: Trace arcos de mesmo raio com centro nesses dois pontos.}
  3: {de: Ihren Schnittpunkt mit $S$ verbinden., en: Join the point where they meet to $S$., pt: Ligue a interseção deles a $S$.}
drop:
  ask: {de: Konstruiere mit Zirkel und Lineal das Lot von $P$ auf $g$., en: Construct the perpendicular from $P$ to line $g$. Show your arcs., pt: Construa com régua e compasso a perpendicular a $g$ por $P$.}
  1: {de: Ein Kreisbogen um $P$ schneidet $g$ zweimal., en: An arc around $P$ cuts $g$ twice., pt: Um arco de centro $P$ corta $g$ duas vezes.}
  2: {de: Um beide Schnittpunkte Bögen mit gleichem Radius zeichnen., en: Draw arcs of equal radius around both crossings., pt: Trace arcos de mesmo raio com centro nesses dois pontos.}
  3: {de: Die Gerade durch ihren Schnittpunkt und $P$ zeichnen., en: Draw the line through $P$ and the point where they meet., pt: Trace a reta por $P$ e pela interseção deles.}
sixty:
  ask: {de: "Konstruiere bei $S$ nur mit Zirkel und Lineal einen Winkel von {size}.", en: "Construct an angle of {size} at $S$ without a protractor. Show your arcs.", pt: "Construa em $S$ um ângulo de {size}, usando só régua e compasso."}
  1: {de: Einen Kreisbogen um $S$ zeichnen., en: Draw an arc around $S$., pt: Trace um arco de centro $S$.}
  2: {de: Den Radius auf dem Bogen abtragen. Das ergibt 60°., en: Step the radius off along the arc. This gives 60°., pt: Transporte o raio sobre o arco. Isso dá 60°.}
  then:
    120: {de: Den Radius noch einmal abtragen., en: Step the radius off once more., pt: Transporte o raio mais uma vez.}
    90: {de: Noch einmal abtragen und den zweiten Winkel halbieren., en: Step it off again and bisect the second angle., pt: Transporte de novo e trace a bissetriz do segundo ângulo.}
    30: {de: Diesen Winkel halbieren., en: Bisect this angle., pt: Trace a bissetriz desse ângulo.}
    15: {de: Diesen Winkel zweimal halbieren., en: Bisect this angle twice., pt: Divida esse ângulo ao meio duas vezes.}
inscribe:
  ask:
    de: Konstruiere mit Zirkel und Lineal ein regelmäßiges Vieleck mit {count} Ecken. Alle Ecken sollen auf dem Kreis um $M$ liegen, eine davon ist $A$. Lass deine Hilfslinien stehen.
    en: Construct a regular polygon with {count} sides, without a protractor. All its vertices must lie on the circle around $M$, and one of them is $A$. Leave your construction lines visible.
    pt: Construa com régua e compasso um polígono regular de {count} lados. Ele deve estar inscrito na circunferência de centro $M$ e ter um vértice em $A$. Deixe visíveis os traços auxiliares.
  3: {de: Den Radius sechsmal abtragen und jeden zweiten Punkt nehmen., en: Step the radius off six times and keep every second point., pt: Transporte o raio seis vezes e use pontos alternados.}
  4: {de: Den Durchmesser durch $A$ und seine Mittelsenkrechte konstruieren., en: Draw the diameter through $A$ and construct its perpendicular bisector., pt: Trace o diâmetro por $A$ e construa sua mediatriz.}
  6: {de: Den Radius von $A$ aus sechsmal abtragen., en: "Step the radius off six times, starting at $A$.", pt: Transporte o raio seis vezes a partir de $A$.}
  join: {de: Benachbarte Punkte verbinden., en: Join the points in order., pt: Ligue os pontos vizinhos.}
  why: {de: Zu gleichen Mittelpunktswinkeln gehören gleich lange Seiten., en: Equal central angles give equal sides., pt: Ângulos centrais iguais determinam lados iguais.}
on_bisector:
  de: Die Strecke $segment(AB)$ ist {base} lang. $P$ liegt auf ihrer Mittelsenkrechten.
  en: Segment $segment(AB)$ is {base} long. $P$ lies on its perpendicular bisector.
  pt: O segmento $segment(AB)$ mede {base}. $P$ pertence à mediatriz dele.
how_far: {de: "Wie lang ist $x$?", en: "How long is $x$?", pt: "Quanto mede $x$?"}
enough:
  de: Ich konstruiere die Mittelsenkrechte einer {length} langen Strecke. Dazu zeichne ich um beide Endpunkte Kreise mit dem Radius {opening}. So erhalte ich genug Schnittpunkte.
  en: I am constructing the perpendicular bisector of a segment that is {length} long. I draw a circle of radius {opening} around each endpoint. That gives me enough crossing points.
  pt: Vou construir a mediatriz de um segmento de {length}. Para isso, traço em cada extremidade uma circunferência de raio {opening}. Assim obtenho interseções suficientes.
two_crossings: {de: Für eine Gerade braucht man zwei Schnittpunkte., en: Two crossing points are needed to fix a line., pt: São necessárias duas interseções para determinar a reta.}
more_than_half: {de: "Dazu muss der Radius größer sein als die halbe Strecke, also als {half}.", en: "For that, the radius must be more than half the segment, which is {half}.", pt: "Para isso, o raio deve superar a metade do segmento, que é {half}."}
mistakes:
  other_length: {de: "Es wird nicht genutzt, dass $P$ von beiden Enden gleich weit entfernt ist.", en: The equal distances from $P$ to both ends are not used., pt: Não se usa que $P$ é equidistante das extremidades.}
