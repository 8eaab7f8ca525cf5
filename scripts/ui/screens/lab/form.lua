--- The rows of the Piece lab screen.
local OpenSets = require("host.editors.open_sets")
local custom = require("host.editors.custom")
local listings = require("ui.text.listings")
local rows = require("ui.widgets.rows")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

local HEIGHT = 35

--- A set with unsaved edits has a star.
---@param lab luamino.Lab
---@param all luamino.Listing[]
---@param kind "pieces"|"rotation"
---@return luamino.Row
local function definition_row(lab, all, kind)
  local sets, field = lab.sets, kind == "pieces" and "set" or "rotation"
  local ids, found = listings.of_kind(all, kind, custom.id_of)
  for _, id in ipairs(kind == "pieces" and sets:edited() or {}) do
    if not found[id] then ids[#ids + 1] = id end
  end
  local row = { label = strings.get("tools." .. kind), choices = ids }
  function row.show(id)
    local title = found[id] and listings.title(found[id]) or id
    if id == OpenSets.NEW then title = strings.get("tools.my_pieces") end
    return title .. (kind == "pieces" and sets.edits[id] and " *" or "")
  end
  return widgets.choice(rows.bind(row, sets, field, function()
    lab:load()
  end))
end

--- A choice among whole numbers, of which there are as many as `count` says at the time.
---@param row table with `get`, `set` and perhaps `show`
---@param first integer
---@param count fun(): integer
---@return luamino.Row
local function counter(row, first, count)
  widgets.choice(row)
  local event = row.event
  function row:event(...)
    self.choices = {}
    for i = 1, count() do
      self.choices[i] = first + i - 1
    end
    return event(self, ...)
  end
  return row
end

---@param tester luamino.KickTester
---@return luamino.Row
local function piece_row(tester)
  local row = rows.bind({ label = strings.get("tools.piece") }, tester, "index")
  function row.set(index)
    tester:select(index)
  end
  function row.show(index)
    return ("%s · %d/%d"):format(tester.pieces[index].name, index, #tester.pieces)
  end
  return counter(row, 1, function()
    return #tester.pieces
  end)
end

---@param tester luamino.KickTester
---@return luamino.Row[]
local function turn_rows(tester)
  local state = rows.bind({ label = strings.get("tools.state") }, tester, "state", function()
    tester:set_state(tester.state)
  end)
  local turn = { label = strings.get("game.hint_turn"), choices = { "cw", "ccw", "flip" } }
  rows.bind(turn, tester, "direction", function()
    tester:set_direction(tester.direction)
  end)
  function turn.show(direction)
    return strings.get("tools.turn_" .. direction)
  end
  local kick = rows.bind({ label = strings.get("tools.kick") }, tester, "kick")
  function kick.show(number)
    return ("%d / %d"):format(math.min(number, #tester.turn.kicks), #tester.turn.kicks)
  end
  return {
    counter(state, 0, function()
      return #tester.pieces[tester.index].states
    end),
    widgets.choice(turn),
    counter(kick, 1, function()
      return #tester.turn.kicks
    end),
  }
end

---@param lab luamino.Lab
---@param all luamino.Listing[]
---@return luamino.Row[]
return function(lab, all)
  local tester = lab.tester
  local list = { definition_row(lab, all, "pieces"), definition_row(lab, all, "rotation") }
  if not tester.pieces[1] then return list end
  list[3] = piece_row(tester)
  table.move(turn_rows(tester), 1, 3, 4, list)
  for _, row in ipairs({
    rows.button("tools.make_turn", tester.make_turn, tester),
    rows.button("tools.clear_board", tester.clear, tester),
    widgets.heading({ label = strings.get("tools.edit_set") }),
    rows.button("tools.draw_piece", lab.add_piece, lab),
    rows.button("tools.change_piece", lab.change_piece, lab),
    rows.button("tools.remove_piece", lab.remove_piece, lab),
    rows.button("tools.new_set", lab.new_set, lab),
    rows.button("tools.play_set", lab.play, lab),
    rows.button("tools.save_as_mod", lab.save, lab),
    rows.button("tools.discard", lab.discard, lab),
  }) do
    list[#list + 1] = row
  end
  for _, row in ipairs(list) do
    row.height = HEIGHT
  end
  return list
end
