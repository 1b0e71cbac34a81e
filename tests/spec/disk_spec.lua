-- Every file that Ondo keeps is replaced whole or not at all: by a process that is killed, and on a disk that is full.
local harness = require "support.harness"

local contains = harness.assert_contains

--- Each run writes all five files, with something of its own in them.
local GAME = [[
Game { id = "keeper" }
Profile.mark = 0
Script("Brick", function() Build.Part() end)
Save.Auto("slot", 0.1)
On.Ready().Do(Profile.mark.Set(Game.Arg.mark), Prefab.Instantiate("Brick").At(Vector2(Game.Arg.mark, 0)))
On.Every(0.1).Do(Build.Save("auto"))
When.Quit().Do(Debug.Log("reached tick ", Time.Tick()))
]]

local FILES = {
  { "data/saves/slot.json", "the slot 'slot' cannot be written to data/saves/slot.json", rewritten = true },
  { "data/builds/auto.json", "the slot 'auto' cannot be written to data/builds/auto.json", rewritten = true },
  { "data/profile.json", "the profile cannot be kept", rewritten = true },
  { "last-save.json", "cannot write the save 'last-save.json'" },
  { "recording.json", "cannot write the replay 'recording.json'" },
}
local STEPS = { "open", "write", "fsync", "close", "rename" }

describe("a file that is being replaced", function()
  local folder

  lazy_setup(function()
    folder = harness.folder { ["main.lua"] = GAME }
    local built = folder:run { "cc", "-shared", "-fPIC", "-o", "disk_fault.so",
      harness.root .. "/tests/spec/support/disk_fault.c" }
    assert.equal(0, built.status, built.err)
  end)

  lazy_teardown(function() local _ <close> = folder end)

  local function run(mark, fault, step, path)
    local words = { "env", "ASAN_OPTIONS=exitcode=99:verify_asan_link_order=0", "LD_PRELOAD=./disk_fault.so",
      harness.ondo, "run", ".", "--headless", "--ticks", 13, "--set", "mark=" .. mark, "--data", "data",
      "--save", "last-save.json", "--record", "recording.json" }
    words.env = { DISK_FAULT = fault, DISK_FAULT_STEP = step, DISK_FAULT_PATH = path }
    return folder:run(words)
  end

  local function drafts() return folder:run { "find", ".", "-name", "*.json.*", "-print", "-delete" }.out end

  for _, file in ipairs(FILES) do
    local path, complaint = table.unpack(file)

    local function with_an_old_one()
      assert.same({ out = "reached tick 13\n", err = "", status = 0 }, run(1))
      drafts()
      return folder:read(path)
    end

    it("stays whole if the process is killed: " .. path, function()
      local old = with_an_old_one()
      for _, step in ipairs(STEPS) do
        assert.equal(128 + 9, run(2, "kill", step, path).status, step)
        assert.equal(old, folder:read(path), step)
      end
      assert.equal(0, run(2).status)
      assert.not_equal(old, folder:read(path))
    end)

    it("stays whole if the disk is full, which is an error: " .. path, function()
      local old = with_an_old_one()
      for _, step in ipairs(STEPS) do
        local result = run(2, "full", step, path)
        contains(result.err, complaint .. ": No space left on device")
        assert.same({ 1, "reached tick 13\n", old, "" }, { result.status, result.out, folder:read(path), drafts() })
      end
    end)

    if file.rewritten then
      it("is written once there is room again: " .. path, function()
        assert.equal(0, run(2).status)
        local new = folder:read(path)
        assert.not_equal(new, with_an_old_one())
        contains(run(2, "full-once", "write", path).err, complaint)
        assert.equal(new, folder:read(path))
      end)
    end
  end
end)
