local Session = require("host.game.session")
local catalog = require("host.catalog")
local files = require("luamino.files")
local pictures = require("docs.rotation_pictures")
local t = require("support.test")

local ROTATION = t.root .. "/docs/modding/rotation.md"
local MODE_PAGES =
  "play/modes play/families play/challenge-modes reference/arcade-modes reference/mode-rules"

local function mode_pages()
  local text = ""
  for page in MODE_PAGES:gmatch("%S+") do
    text = text .. t.read(("%s/docs/%s.md"):format(t.root, page))
  end
  return text
end

-- A picture follows a comment such as <!-- states srs T -->. LUAMINO_REDRAW=1 draws them afresh.
t.test("the pictures in docs/modding/rotation.md are the engine's", function()
  local text = t.read(ROTATION)
  local redrawn, count = text:gsub("<!%-%- (%a+) (.-) %-%->\n```text\n.-```", function(kind, words)
    local arguments = {}
    for word in words:gmatch("%S+") do
      table.insert(arguments, word)
    end
    local picture = pictures[kind](table.unpack(arguments))
    return ("<!-- %s %s -->\n```text\n%s```"):format(kind, words, picture)
  end)
  t.equal(count, select(2, text:gsub("```text", "")), "pictures that say how they are drawn")
  if os.getenv("LUAMINO_REDRAW") then assert(files.replace(ROTATION, redrawn)) end
  assert(t.read(ROTATION) == redrawn, "a picture is out of date; run with LUAMINO_REDRAW=1")
end)

t.test("the docs name every shipped mode, modifier, randomizer and rotation system", function()
  local modes = mode_pages()
  local pages = { mode = modes, modifier = modes, randomizer = modes, rotation = t.read(ROTATION) }
  for _, listing in ipairs(catalog.list()) do
    local page = pages[listing.kind]
    assert(not page or page:find("`" .. listing.id .. "`", 1, true), listing.id)
  end
end)

--- An option as the table of modes writes it.
local function describe(option)
  local values = {}
  for i, value in ipairs(option.choices or { option.min, option.max }) do
    values[i] = (value == option.default and "**%s**" or "%s"):format(value)
  end
  return ("`%s` %s"):format(option.name, table.concat(values, option.choices and ", " or " to "))
end

t.test("the docs give the values of every shipped mode's options", function()
  for _, listing in ipairs(catalog.list("mode")) do
    local session <close> = Session.new({ mode = listing.id, seed = 1 })
    local row = mode_pages():match("\n|[^|\n]*|[^|\n]*`" .. listing.id .. "`[^\n]*")
    for _, option in ipairs(session.info.options) do
      t.contains(row, describe(option))
    end
  end
end)
