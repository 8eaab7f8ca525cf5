local history = require("shared/history")
local shapes = require("shared/shapes")

local DRAWS, SLOTS_EACH = 6, 5

---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "TGM 3",
  description = "Avoids the last four, and favours the piece that has been missing longest.",
  new = function(pieces, random, game)
    local pool, unseen = {}, {}
    for _ = 1, SLOTS_EACH do
      table.move(pieces, 1, #pieces, #pool + 1, pool)
    end
    for _, name in ipairs(pieces) do
      unseen[name] = true
    end
    -- Longest unseen first.
    local waiting = shapes.seven(pieces, game, "JIZLOTS") or { table.unpack(pieces) }

    local deal = history.dealer(pieces, random, game, "SZSZ", function(recent)
      local slot, draws = random:integer(1, #pool), 1
      while shapes.find(recent, pool[slot]) and draws < DRAWS do
        pool[slot] = waiting[1]
        slot, draws = random:integer(1, #pool), draws + 1
      end
      local name = pool[slot]
      -- In this one case the original forgets to refill the slot.
      local forgets = draws > 1 and name == waiting[1] and not next(unseen)
      table.insert(waiting, table.remove(waiting, shapes.find(waiting, name)))
      if not forgets then pool[slot] = waiting[1] end
      return name
    end)

    return function()
      local name = deal()
      unseen[name] = nil
      return name
    end
  end,
}
