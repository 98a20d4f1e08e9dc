using System;
using System.Reflection;

namespace Leeway.Tests
{
    /// <summary>Runs the class that the first argument names: its Run, or else each public method as a test.</summary>
    internal static class Program
    {
        internal static void Expect<T>(T actual, T expected)
        {
            if (!Equals(actual, expected))
            {
                throw new InvalidOperationException($"got {actual}, not {expected}");
            }
        }

        internal static T Throws<T>(Action action) where T : Exception
        {
            try
            {
                action();
            }
            catch (T error)
            {
                return error;
            }
            throw new InvalidOperationException($"no {typeof(T).Name} was thrown");
        }

        private static void Main(string[] arguments)
        {
            Type suite = Type.GetType("Leeway.Tests." + arguments[0], true);
            if (suite.GetMethod("Run") is MethodInfo run)
            {
                run.Invoke(null, new object[] { arguments });
                return;
            }
            foreach (MethodInfo test in suite.GetMethods(BindingFlags.Public | BindingFlags.Static))
            {
                string failure = "";
                try
                {
                    test.Invoke(null, null);
                }
                catch (TargetInvocationException error)
                {
                    failure = error.InnerException.ToString().Replace('\n', ' ').Replace('\t', ' ');
                }
                Console.WriteLine($"test\t{test.Name}\t{failure}");
            }
            Console.WriteLine("finished");
        }
    }
}
