# Sizes of type are in pt, all other lengths in mm. Every theme starts from `default`.
default:
  size: 11
  young_size: 13
  key_size: 9
  leading: 1.36
  ink: "#000"
  quiet: "#444"
  accent: "#000"
  tint: "#e8e8e8"
  ruling: "#8c8c8c"
  line_pitch: 8.5
  young_line_pitch: 11
  squares_per_line: 2
  margin: 16
colorful:
  size: 12
  young_size: 14
  ink: "#1c2433"
  quiet: "#44506a"
  accent: "#17609c"
  tint: "#e6f1fa"
  ruling: "#8fb2d0"
  line_pitch: 9.5
minimal:
  size: 10
  young_size: 12
  key_size: 8.4
  leading: 1.26
  tint: "#fff"
  ruling: "#a6a6a6"
  line_pitch: 7.5
  young_line_pitch: 9.5
  squares_per_line: 1.5
  margin: 13
accessible:
  size: 15
  young_size: 17
  key_size: 10
  leading: 1.6
  quiet: "#000"
  ruling: "#555"
  line_pitch: 12
  young_line_pitch: 14
  squares_per_line: 2.6
  margin: 18
