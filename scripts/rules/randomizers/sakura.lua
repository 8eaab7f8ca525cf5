local bag = require("bag")
local loop = require("loop")
local shapes = require("shared/shapes")

local ORDER = "LIJOTSZILJOTISJZLOIJSZTIOJZTLSOZTISOLTJSIZTOJLIZSTOIZLTJOSILTZSO"
  .. "ITJLZSTJJISOLJITSLZOIZSJOITSZLJTSZLISTJLZOTIOZSJILTZSOITZJSOLTJS"
  .. "ZIOJLZIOJTZIZLOSIZTJOILZSOJIOSZTJILOSSILZOTJIZTSOLZTSOIJTZSILTZO"
  .. "SIJZTOLJISOLJTZSOLTZJSOTILZJTOLZIJSOZTJLOZSTLOZITSOLZTJIOSLZJTO"

---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "Sakura",
  description = "The fixed order of TGM 3's Sakura mode.",
  new = function(pieces, random, game)
    if not shapes.seven(pieces, game, "IJLOSTZ") then return bag.new(pieces, random, game) end
    return loop.new(shapes.named(game, ORDER), random, game)
  end,
}
