<h1>me</h1>
