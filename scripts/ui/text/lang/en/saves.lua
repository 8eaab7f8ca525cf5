return {
  exported = "Exported your saves, with {games} game(s)",
  imported = "Imported the saves: {games} new game(s), {mods} new mod(s)",
}
