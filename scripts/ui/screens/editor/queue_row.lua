--- The editor's row for the queue. A piece's letter or accept adds one, left and right change the
--- last, and Backspace removes it.
local draw = require("luamino.draw")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

local TURNS = { left = -1, right = 1 }

---@param names string[]
---@param wanted string?
---@return integer?
local function index_of(names, wanted)
  for index, name in ipairs(names) do
    if wanted and name:upper() == wanted:upper() then return index end
  end
end

--- The queue's new length and last piece after an event, if that changes it. Turning past either
--- end of the set removes the piece, so that a gamepad can do so too.
---@param queue string[]
---@param names string[]
---@param event luamino.InputEvent
---@return integer? at
---@return string? name
local function change_for(queue, names, event)
  local typed = event.type == "text" and index_of(names, event.text)
  if typed or event.nav == "accept" and event.key ~= "space" then
    return #queue + 1, names[typed or 1]
  elseif queue[1] and event.key == "backspace" and event.down then
    return #queue, nil
  elseif queue[1] and TURNS[event.nav] then
    return #queue, names[(index_of(names, queue[#queue]) or 0) + TURNS[event.nav]]
  end
end

---@param draft luamino.Draft
---@param names string[] of the mode's pieces
---@return luamino.Row
return function(draft, names)
  local row = { height = 42 }
  function row.event(_, event)
    local at, name = change_for(draft.queue, names, event)
    if not at or at > draft.MAX_QUEUE then return false end
    draft:remember()
    draft.queue[at] = name
    return true
  end
  function row.draw(_, box, focused)
    local width, middle, queue = box.w * 0.66, box.y + box.h / 2, draft.queue
    local x, style = box.x + box.w - 6 - width, { font = "bold", size = 16 }
    local label = { font = focused and "bold" or "regular", width = box.w - width - 26 }
    paint.text(strings.get("editor.queue"), box.x + 14, middle, label)
    draw.rect(x, box.y + 6, width, box.h - 12, theme.color.well, theme.radius * 0.6)
    local first = math.max(1, #queue - 40)
    local shown
    repeat
      shown, first = (first > 1 and "… " or "") .. table.concat(queue, " ", first), first + 1
    until first > #queue or paint.width(shown, style) <= width - 24
    local ending = x + 10 + paint.text(shown, x + 10, middle, style)
    if not queue[1] then
      local hint = { color = "muted", size = 15, width = width - 24 }
      paint.text(strings.get("editor.type_pieces"), x + 16, middle, hint)
    end
    if focused then draw.rect(ending + 2, middle - 10, 2, 20, theme.color.accent) end
  end
  return row
end
