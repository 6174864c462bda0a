using MoonSharp.Interpreter;

/// <summary>Measures what a script keeps alive.</summary>
static class Memory
{
    /// <summary>Counts the table entries and upvalues that can be reached from a value, and not through the simulator.</summary>
    public static (int Values, int DeletedNames) ValuesReachedFrom(DynValue start, Table simulator)
    {
        var seen = new HashSet<object>(ReferenceEqualityComparer.Instance);
        var waiting = new Stack<DynValue>([start]);
        var (count, deleted) = (0, 0);
        while (waiting.TryPop(out var value))
        {
            count++;
            if (value.Type == DataType.Table && seen.Add(value.Table))
            {
                foreach (var pair in value.Table.Pairs)
                {
                    if (pair.Value.IsNil() && pair.Key.Type == DataType.String) deleted++;
                    waiting.Push(pair.Key);
                    waiting.Push(pair.Value);
                }
                if (value.Table.MetaTable is { } meta) waiting.Push(DynValue.NewTable(meta));
            }
            else if (value.Type == DataType.Function && seen.Add(value.Function) && !IsOf(simulator, value.Function))
            {
                for (var index = 0; index < value.Function.GetUpvaluesCount(); index++)
                    waiting.Push(value.Function.GetUpvalue(index) ?? DynValue.Nil);
            }
        }
        return (count, deleted);
    }

    /// <summary>A function's first upvalue is its globals.</summary>
    static bool IsOf(Table globals, Closure function) =>
        function.GetUpvaluesCount() > 0 && function.GetUpvalue(0)?.Table == globals;
}
