locale: de-DE
currency: EUR
currency_symbol: "€"
currency_first: false
currency_subunit: ct
measurement_system: metric
units:
  length: [mm, cm, dm, m, km]
  mass: [mg, g, kg, t]
  volume: [ml, l]
  temperature: [°C]
date_format: DD.MM.YYYY
paper_size: A4
squared_paper: true
informal_address: du
formal_address: Sie
formal_from_level: 11
names:
  female: [Anna, Lena, Mia, Emma, Sophie, Leyla, Marie, Hanna, Elif, Nele, Clara, Amira, Paula, Julia, Mila, Zeynep, Ida, Sara, Lisa, Olga]
  male: [Ben, Paul, Leon, Finn, Emil, Emre, Noah, Tim, David, Jan, Karim, Anton, Tom, Milan, Jakob, Ali, Theo, Oskar, Samuel, Ivan]
scenarios: [Schule, Sportverein, Klassenfahrt, Einkaufen, Garten, Bücherei, Fahrradtour, Schulfest]
titles: {exam: Klassenarbeit, quiz: Kurztest, practice: Übungsblatt, homework: Hausaufgabe}
upper_school_exam: Klausur
