local files = require("luamino.files")
local t = require("support.test")

for _, name in ipairs({ "bindings", "fumen", "online", "replay", "room_list", "tetrio" }) do
  t.test("the " .. name .. " target passes on its seeds and past findings", function()
    local target, folder = require("fuzz." .. name), t.root .. "/tests/fuzz/corpus/" .. name
    local corpus = assert(files.list(folder))
    assert(#corpus > 0)
    for _, file in ipairs(corpus) do
      local ok, problem = pcall(target, t.read(folder .. "/" .. file))
      assert(ok, ("%s: %s"):format(file, problem))
    end
  end)
end
