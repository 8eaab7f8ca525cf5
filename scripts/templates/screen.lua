-- A screen of the interface. Lengths run from the top left, and colours may be the theme's.

---@type luamino.ScreenDefinition
return {
  kind = "screen",
  title = "TITLE",

  on_event = function(screen, event)
    if event.nav == "accept" then screen:play({ mode = "sprint" }) end
  end,

  on_draw = function(screen, canvas)
    canvas:text("Enter starts a sprint", screen.width / 2, screen.height / 2, 28, "text", "center")
  end,
}
