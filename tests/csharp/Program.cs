using System;
using System.Linq;
using System.Reflection;

namespace Leeway.Tests
{
    /// <summary>Each public method of such a class is a test.</summary>
    [AttributeUsage(AttributeTargets.Class)]
    internal sealed class SuiteAttribute : Attribute
    {
    }

    /// <summary>Calls the Run of the class that the first argument names, or with none, runs every test.</summary>
    internal static partial class Program
    {
        internal static void ExpectNear(double actual, double expected, double margin) =>
            Expect(Math.Abs(actual - expected) <= margin ? expected : actual, expected);

        /// <summary>The bytes that 20 calls allocate, once the runtime has compiled them.</summary>
        internal static long Garbage(Action call)
        {
            long before = 0;
            for (int i = 0; i < 40; i++)
            {
                before = i == 20 ? GC.GetAllocatedBytesForCurrentThread() : before;
                call();
            }
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }

        /// <summary>Each call must refuse that parameter, with that word in its message.</summary>
        internal static void ExpectRefusals(params (string Parameter, string Cause, Action Call)[] cases)
        {
            foreach (var (parameter, cause, call) in cases)
            {
                ArgumentException error = Throws<ArgumentException>(call);
                Expect((error.ParamName, error.Message.Contains(cause) ? cause : error.Message), (parameter, cause));
            }
        }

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

        /// <summary>The properties that are settings, in the order of their numbers.</summary>
        internal static PropertyInfo[] SettingsOf(Type type) => Array.ConvertAll(
            ((string Name, string)[])type.GetField("Settings", BindingFlags.Static | BindingFlags.NonPublic).GetValue(null),
            setting => type.GetProperty(setting.Name));

        static partial void AfterEach();

        private static void Main(string[] arguments)
        {
            if (arguments.Length > 0)
            {
                Type.GetType("Leeway.Tests." + arguments[0], true).GetMethod("Run").Invoke(null, null);
                return;
            }
            var suites = typeof(Program).Assembly.GetTypes().Where(type => type.IsDefined(typeof(SuiteAttribute)));
            foreach (MethodInfo test in suites.SelectMany(suite => suite.GetMethods(BindingFlags.Public | BindingFlags.Static)))
            {
                string failure = "";
                try
                {
                    test.Invoke(null, null);
                    AfterEach();
                }
                catch (Exception error)
                {
                    failure = error.GetBaseException().ToString().Replace('\n', ' ').Replace('\t', ' ');
                }
                Console.WriteLine($"test\t{test.Name}\t{failure}");
            }
            Console.WriteLine("finished");
        }
    }
}
