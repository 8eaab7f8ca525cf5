--- Runs the snippets of the docs.
---
--- In the pages for modders, a `lua` block that starts with "-- NAME.lua" is saved under that name,
--- and any other is added to the table of the last one saved. Each is then checked. The commands of
--- a `console` block are run and their output compared, where "…" stands for anything.
local files = require("luamino.files")
local mods = require("support.mods")
local t = require("support.test")

local FOR_MODDERS = {}
for name in ("first-mode colour-games piece-sets kick-tables mods frame scenes"):gmatch("%S+") do
  table.insert(FOR_MODDERS, "modding/" .. name)
end

--- Every page, by its path in docs/ with no ending.
local PAGES = {}
local function add_pages(folder)
  for _, name in ipairs(files.list(t.root .. "/docs/" .. folder) or {}) do
    local page = name:match("^(.*)%.md$")
    if page then
      table.insert(PAGES, folder .. page)
    else
      add_pages(folder .. name .. "/")
    end
  end
end
add_pages("")

local function blocks_of(page)
  return t.read(("%s/docs/%s.md"):format(t.root, page)):gmatch("\n```(%l*)\n(.-\n)```")
end

local function run_commands(block)
  for command, shown in (block .. "\0"):gsub("\n%$ ", "\n\0$ "):gmatch("%$ ([^\n]*)\n([^\0]*)") do
    local plays = command:find("^luamino play")
    local done =
      mods.shell("exec 2>&1; " .. command:gsub("^luamino play", "luamino sim --frames 600"))
    local pattern = shown:gsub("%p", "%%%0"):gsub("…", ".-")
    if shown == "" then
      t.equal(done.status, 0, command .. " printed " .. done.out)
    elseif plays or not done.out:find("^" .. pattern .. "$") then
      t.equal(done.out, shown, command)
    end
  end
end

local function save(block, last)
  local name = block:match("^%-%- (%S+%.lua)")
  if not name then
    local head = assert(t.read(t.folder .. "/" .. last):match("^(.*\n)}\n$"), "no table to add to")
    name, block = last, head .. block .. "}\n"
  end
  t.write(name, block)
  return name
end

for _, page in ipairs(FOR_MODDERS) do
  FOR_MODDERS[page] = true
  t.test("the snippets of " .. page .. ".md work", function()
    t.shell(("ln -s %s examples"):format(t.quote(t.root .. "/examples")))
    local last
    for language, block in blocks_of(page) do
      if language == "console" then
        run_commands(block)
      elseif language == "lua" then
        last = save(block, last)
        local is_module = not t.read(t.folder .. "/" .. last):find("kind = ")
        local is_wrong = block:find("^[^\n]*with mistakes")
        if not is_module then mods.run(is_wrong and 1 or 0, "check", last) end
      else
        t.equal(language, "text", "the language of a block")
      end
    end
    assert(last, "the page has no snippet")
  end)
end

for _, page in ipairs(PAGES) do
  local file = page .. ".md"
  if not FOR_MODDERS[page] and t.read(t.root .. "/docs/" .. file):find("\n```lua\n") then
    t.test("the definitions of " .. file .. " pass check, and its other Lua compiles", function()
      for language, block in blocks_of(page) do
        if
          language == "lua"
          and block:find('return {%s*kind = "')
          and not block:find("asset%(")
        then
          mods.run(0, "check", t.write("snippet.lua", block))
        elseif language == "lua" then
          assert(load("return {\n" .. block .. "}") or load(block))
        end
      end
    end)
  end
end

t.test("the links of every page lead somewhere", function()
  for _, page in ipairs({ "../README", table.unpack(PAGES) }) do
    -- Code may look like a link, as a fumen's quiz does.
    local prose = t.read(("%s/docs/%s.md"):format(t.root, page)):gsub("`[^`\n]+`", "")
    prose = prose:gsub("%]%(https://.-%)", "]")
    for path, anchor in prose:gmatch("%]%(([^#)]*)#?(.-)%)") do
      local target = ("%s/docs/%s"):format(
        t.root,
        path == "" and page .. ".md" or page:gsub("[^/]*$", "", 1) .. path
      )
      assert(files.info(target), page .. ".md links to " .. path)
      if anchor ~= "" then
        local headings = t.read(target):lower():gsub("[,`':]", ""):gsub(" ", "-")
        assert(headings:find("#-" .. anchor .. "\n", 1, true), page .. ".md links to #" .. anchor)
      end
    end
  end
end)
