--- How fast a game is being played.
local core = require("luamino.core")
local strings = require("ui.text.strings")

--- Pieces a second, keys a piece and attack a minute, each as a title and a value.
---@param view luamino.View
---@param info luamino.Info
---@param length "short"|"long" of the titles
---@return [string, string][]
return function(view, info, length)
  local seconds = math.max(1, view.now / core.FRAME / info.rate)
  local suffix = length == "long" and "_long" or ""
  return {
    { strings.get("game.pps" .. suffix), ("%.2f"):format(view.pieces / seconds) },
    { strings.get("game.kpp" .. suffix), ("%.2f"):format(view.presses / math.max(1, view.pieces)) },
    { strings.get("game.apm" .. suffix), ("%.1f"):format(view.attack / seconds * 60) },
  }
end
