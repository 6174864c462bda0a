using System.Diagnostics;
using System.Reflection;
using MoonSharp.Interpreter;
using MoonSharp.Interpreter.Debugging;

/// <summary>
/// Measures the save's script apart from the simulator, in instructions or in milliseconds.
/// The simulator passes each function at the border through the global METER.
/// </summary>
sealed class Meter : IDebugger
{
    readonly Script script;
    readonly bool counts;
    readonly Stopwatch clock = new();
    readonly List<double> laps = [];
    readonly List<Sample> samples = [];
    long instructions;
    bool inScript;
    int[] stack = [];
    TimeSpan paused;

    /// <summary>The function of the script that was called last.</summary>
    public DynValue LastCalled { get; private set; } = DynValue.Nil;

    /// <summary>While instructions are counted, the stack is noted this often. With 0 it never is.</summary>
    public int SampleEvery { get; set; }

    public Meter(Script script, bool counts)
    {
        this.script = script;
        this.counts = counts;
        script.Globals["METER"] = new Table(script)
        {
            ["asScript"] = DynValue.NewCallback((_, given) => Wrap(LastCalled = given[0], true)),
            ["asHost"] = DynValue.NewCallback((_, given) => Wrap(given[0], false)),
            ["lap"] = DynValue.NewCallback((_, _) => Lap()),
        };
        // A debugger is asked before every instruction. It slows the run, so times are taken without it.
        if (!counts) return;
        script.AttachDebugger(this);
        // The processor keeps it. The script would print all its bytecode for it at each load, and so at each request.
        typeof(Script).GetField("m_Debugger", BindingFlags.NonPublic | BindingFlags.Instance)!.SetValue(script, null);
    }

    /// <summary>What the script spent up to each frame that began during the last call, and after the last one.</summary>
    public double[] TakeLaps()
    {
        Lap();
        var taken = laps.ToArray();
        laps.Clear();
        return taken;
    }

    public Sample[] TakeSamples()
    {
        var taken = samples.ToArray();
        samples.Clear();
        return taken;
    }

    DynValue Lap()
    {
        laps.Add(counts ? instructions : (clock.Elapsed - paused).TotalMilliseconds);
        paused = TimeSpan.Zero;
        instructions = 0;
        clock.Reset();
        return DynValue.Nil;
    }

    DynValue Wrap(DynValue function, bool isScript) =>
        DynValue.NewCallback((_, given) =>
        {
            var before = inScript;
            Enter(isScript);
            try
            {
                return script.Call(function, given.GetArray());
            }
            finally
            {
                Enter(before);
            }
        });

    void Enter(bool isScript)
    {
        inScript = isScript;
        // The simulator runs faster unwatched.
        if (counts) script.DebuggerEnabled = isScript;
        if (counts || isScript == clock.IsRunning) return;
        // Most garbage is the simulator's, and chance decides which frame collects it, so collections are left out.
        if (!isScript) clock.Stop();
        paused += isScript ? -GC.GetTotalPauseDuration() : GC.GetTotalPauseDuration();
        if (isScript) clock.Start();
    }

    public bool IsPauseRequested()
    {
        if (!inScript) return false;
        instructions++;
        return SampleEvery > 0 && instructions % SampleEvery == 0;
    }

    public DebuggerAction GetAction(int ip, SourceRef source)
    {
        if (SampleEvery > 0 && inScript) samples.Add(new Sample(laps.Count, stack));
        return new() { Action = DebuggerAction.ActionType.Run };
    }

    public void Update(WatchType type, IEnumerable<WatchItem> items, int frame)
    {
        if (type != WatchType.CallStack || SampleEvery == 0) return;
        // The simulator is the first source, and the save's script a later one.
        stack = items.Select(item => item.Location).Where(place => place?.SourceIdx > 1).Select(place => place.FromLine).ToArray();
    }

    public DebuggerCaps GetDebuggerCaps() => 0;
    public List<DynamicExpression> GetWatchItems() => [];
    public bool SignalRuntimeException(ScriptRuntimeException error) => false;
    public void SetDebugService(DebugService service) { }
    public void SetSourceCode(SourceCode code) { }
    public void SetByteCode(string[] code) { }
    public void SignalExecutionEnded() { }
    public void RefreshBreakpoints(IEnumerable<SourceRef> sources) { }
}

/// <summary>The lines of the script that were running in one lap, the innermost first.</summary>
record Sample(int Lap, int[] Lines);
