/** Runs the comparison that is named, and prints its rows as JSON. */
const { default: compare } = await import(`../${process.argv[2]}.js`);
console.log(JSON.stringify(await compare()));
