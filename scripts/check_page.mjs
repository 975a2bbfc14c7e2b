// Usage: check_page.mjs EXERCISE TASK.html RUBRIC.csv COURSE   Prints the students' page, in one file.
import { buildSync } from "esbuild";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const [exercise, task, rubric, course] = process.argv.slice(2);
const root = fileURLToPath(new URL("..", import.meta.url));
/** @type {(path: string, encoding?: BufferEncoding) => string} */
const read = (path, encoding = "utf8") => readFileSync(root + path, encoding);

const bundle = buildSync({
  absWorkingDir: root,
  entryPoints: ["app/student/main.ts"],
  alias: { "worker-source": "./build/student/worker.txt" },
  bundle: true,
  minify: true,
  target: "es2022",
  metafile: true,
  write: false,
});

/** Of each package in the page or its worker, and then of the compiler.
 * @type {() => string} */
function listLicences() {
  const inputs = Object.keys(bundle.metafile.inputs);
  const packages = inputs.flatMap(
    (path) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const folders = new Set([
    ...packages,
    "node_modules/fflate",
    "node_modules/@bjorn3/browser_wasi_shim",
    "packaging/licences",
  ]);
  const files = [...folders].flatMap((folder) =>
    readdirSync(root + folder)
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => `${folder}/${name}`),
  );
  return files.map((path) => `==== ${path.replace(/^\w+\//, "")} ====\n\n${read(path)}`).join("\n");
}

const [fileName, sample] =
  exercise === "bubbles" ? ["bubbles.txt", "bubbles2.txt"] : ["init.csv", "init.csv"];
const settings = {
  exercise,
  fileName,
  starter: read(`course/${exercise}/starter.c`),
  sample: read(`course/${exercise}/${sample}`),
  rubric: readFileSync(rubric, "utf8"),
  course,
};

/** @type {Record<string, string>} */
const parts = {
  TITLE: read(`course/${exercise}/task.md`).split("\n")[0].slice("# ".length),
  STYLE: read("app/check/page/assets/report.css") + read("app/student/page.css"),
  TASK: readFileSync(task, "utf8"),
  SETTINGS: JSON.stringify(settings).replaceAll("<", "\\u003c"),
  LICENCES: listLicences().replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  // Within a script, "<!--" would change where the script ends.
  SCRIPT: bundle.outputFiles[0].text.replaceAll("<!--", "\\x3c!--"),
  COMPILER: read("build/student/compiler.zip", "base64"),
};
process.stdout.write(
  read("app/student/page.html").replace(/@([A-Z]+)@/g, (_, name) => parts[name]),
);
