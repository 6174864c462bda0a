// Runs Lua bundles on MoonSharp: one JSON request a line in, one JSON reply a line out.
using System.Text;
using System.Text.Json;
using MoonSharp.Interpreter;

var json = new JsonSerializerOptions(JsonSerializerDefaults.Web);
var machines = new Dictionary<int, (Script Script, Table Exports, Meter? Meter)>();
using var input = new StreamReader(Console.OpenStandardInput(), Encoding.UTF8);

while (input.ReadLine() is { } line)
{
    Reply reply;
    try
    {
        reply = Answer(JsonSerializer.Deserialize<Request>(line, json)!);
    }
    catch (Exception error)
    {
        // MoonSharp's own faults surface as .NET exceptions, which no pcall catches.
        reply = new Reply(null, null, null, (error as InterpreterException)?.DecoratedMessage ?? $"{error.GetType().Name}: {error.Message}");
    }
    Console.WriteLine(JsonSerializer.Serialize(reply, json));
}

Reply Answer(Request request)
{
    if (request.Do == "start")
    {
        var script = new Script(CoreModules.Preset_SoftSandbox | CoreModules.LoadMethods | CoreModules.Debug);
        var meter = request.Meter is null ? null : new Meter(script, counts: request.Meter == "instructions");
        machines[request.Vm] = (script, script.DoString(request.Texts[0], null, "bundle").Table, meter);
    }
    else if (request.Do == "memory")
    {
        var (script, _, meter) = machines[request.Vm];
        var (values, deletedNames) = Memory.ValuesReachedFrom(meter!.LastCalled, script.Globals);
        return new Reply(JsonSerializer.Serialize(new { values, deletedNames }), null, null, null);
    }
    else if (request.Do == "close")
    {
        machines.Remove(request.Vm);
    }
    else
    {
        var (script, exports, meter) = machines[request.Vm];
        if (meter is not null) meter.SampleEvery = request.SampleEvery;
        var result = script.Call(exports.Get(request.Name), request.Texts.Select(DynValue.NewString).ToArray());
        return new Reply(result.ToScalar().CastToString(), meter?.TakeLaps(), meter?.TakeSamples(), null);
    }
    return new Reply("", null, null, null);
}

record Request(string Do, int Vm, string Name, string[] Texts, string? Meter, int SampleEvery);

record Reply(string? Text, double[]? Laps, Sample[]? Samples, string? Error);
